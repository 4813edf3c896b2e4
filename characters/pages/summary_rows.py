"""Characters as lines of the Narrator and Cast pages."""

from django.db.models import Q

from campaigns.kinds import SummaryRow
from campaigns.models import Seat, State
from characters.models import SHEET_ROWS, Character
from characters.pages.condition import Condition
from rules.sifrp.character.derived import Derived
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


def summary_rows(seat: Seat, among: Q) -> list[SummaryRow]:
    book = rulebook(seat.campaign)
    in_play = Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    loaded = in_play.filter(among).select_related("player__account")
    return [_summary_row(each, book) for each in loaded.prefetch_related(*SHEET_ROWS)]


def _summary_row(character: Character, book: Rulebook) -> SummaryRow:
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
        "Available Destiny": character.destiny,
    }
    if character.beast and not character.is_in_party:  # The party's table has fixed columns.
        numbers = {key: numbers[key] for key in ("Combat Defense", "Armor", "Health")}
        numbers["Movement"] = own.movement.value
    troubles = [
        *condition.health_warnings,
        *(f"{each.name} {each.count}" for each in condition.conditions if each.count),
        *(
            roll_option.label
            for roll_option, is_on, _ in (condition.switches if character.states else ())
            if is_on and roll_option.key != "first-round"  # True of everyone in the fight.
        ),
    ]

    def more() -> dict[str, list[str]]:
        every = book.abilities.items()
        return {"Passive results": [f"{each} {own.passive(slug).value}" for slug, each in every]}

    return SummaryRow(character, numbers, troubles, more)
