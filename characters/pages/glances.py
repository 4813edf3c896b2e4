"""Characters as lines of the Narrator's screen."""

from campaigns.kinds import Glance
from campaigns.models import Seat
from characters.models import Character
from characters.pages.condition import Condition
from characters.services.rewards import in_play
from rules.sifrp.derived import Derived
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


def glances(seat: Seat) -> list[Glance]:
    book = rulebook(seat.campaign)
    loaded = in_play(seat).select_related("player__account")
    return [
        _glance(each, book) for each in loaded.prefetch_related("qualities", "items", "adjustments")
    ]


def _glance(character: Character, book: Rulebook) -> Glance:
    own = Derived(character.sheet(book))
    condition = Condition(own)
    numbers = {
        "Combat Defense": own.combat_defense.value,
        "Armor": own.armor_rating.value,
        "Health": f"{condition.health.left}/{condition.health.most}",
        "Intrigue Defense": own.intrigue_defense.value,
        "Composure": f"{condition.composure.left}/{condition.composure.most}",
        "Passive Notice": own.passive("awareness.notice").value,
        "Passive Empathy": own.passive("awareness.empathy").value,
        "Free Destiny": character.destiny,
    }
    troubles = [
        *condition.plights,
        *(f"{each.name} {each.count}" for each in condition.conditions if each.count),
        *(
            tick.label
            for tick, is_on, _ in (condition.switches if character.states else ())
            if is_on
        ),
    ]

    def more() -> dict[str, list[str]]:
        every = book.abilities.items()
        return {"Passive": [f"{each} {own.passive(slug).value}" for slug, each in every]}

    return Glance(character, numbers, troubles, more)
