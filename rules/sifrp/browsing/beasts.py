"""A beast, in the words of the catalog."""

from functools import lru_cache

from rules.sifrp.catalog.beasts import ABILITIES, Beast
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import beast_sheet
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.combat import damage
from rules.sifrp.combat.weapons_and_armor import Arm
from rules.sifrp.rolling.plans import Plan, prepare
from rules.sifrp.rulebook import Rulebook


@lru_cache(maxsize=128)  # Each search reads every beast.
def beast_in_words(beast: Beast, book: Rulebook) -> list[tuple[str, str]]:
    own = Derived(beast_sheet(beast, book))
    numbers = [f"{each.name} {each.value}" for key, each in own.numbers.items() if key != "sprint"]
    found = [
        ("Numbers", ", ".join(numbers) + " (flying)" * beast.flies),
        ("Abilities", abilities_in_words(own.sheet)),
        ("Attacks", "; ".join(_attack(own, arm) for arm in own.arms)),
    ]
    if beast.is_horse:
        found.append(("Training", "For war" if beast.is_war_trained else "For riding only"))
    if not beast.takes_barding:
        found.append(("Barding", "It cannot wear any"))
    return found


def abilities_in_words(sheet: Sheet) -> str:
    def ability(slug: str) -> str:
        of_it = sheet.book.specialties_of[slug]
        bonus = ", ".join(f"{each} {n}B" for each in of_it if (n := sheet.rank(each.slug)))
        return f"{sheet.book.abilities[slug]} {sheet.rank(slug)}" + f" ({bonus})" * bool(bonus)

    return ", ".join(map(ability, ABILITIES))


def _attack(own: Derived, arm: Arm) -> str:
    base = damage.strength(prepare(own, Plan(f"attack:{arm.key}")))
    traits = (own.sheet.book.traits[slug].name for slug in arm.traits)
    return ", ".join([f"{arm.name}: damage {base.value if base else 0}", *traits])
