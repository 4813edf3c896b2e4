"""Units of troops: what they cost, what their XP buys, and the numbers that they fight with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.problems import Refusal
from campaigns.words import listed
from rules.sifrp.catalog.holdings import Kit, Training
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook

UNTRAINED = 2
FREELY_CHOSEN = 3  # The key abilities of a type that names none.
HIGHEST_DRILLED = 5  # In a generated unit.
HEALTH_A_RANK = 3
YARDS_A_BULK = 10


@dataclass(frozen=True)
class Profile:
    discipline: int  # May be below 0, for adding an order's modifier to.
    discipline_away: int
    health: int
    defense: int
    movement: int
    unconfirmed: bool  # Whether its Movement is.
    size: str
    kit: Kit
    fighting_damage: int
    marksmanship_damage: int | None
    missile_range: str

    @property
    def shown_discipline(self) -> str:
        home, away = max(self.discipline, 0), max(self.discipline_away, 0)
        return str(home) if home == away else f"{home} at home, {away} away"


def power(unit: Unit) -> int:
    return unit.training.power + sum(each.power for each in unit.types)


def spent_to_raise(unit: Unit) -> Counter[str]:
    """The Population of levies and the Wealth of mercenaries, which never come back."""
    spent: Counter[str] = Counter()
    for each in unit.types:
        spent.update(each.spends)
        if each.is_hired:
            spent["wealth"] += unit.training.hire
    return spent


def rank(unit: Unit, ability: str) -> int:
    return unit.ranks.get(ability, UNTRAINED)


def profile(unit: Unit) -> Profile:
    arms = unit.types[0]
    kit = arms.upgraded if unit.is_upgraded else arms.kit
    # Cavalry is cavalry, whichever type's arms they carry.
    carried = max(unit.types, key=lambda each: each.movement)
    away = (
        each.discipline if each.discipline_away is None else each.discipline_away
        for each in unit.types
    )
    shot = kit.marksmanship
    return Profile(
        discipline=unit.training.discipline + sum(each.discipline for each in unit.types),
        discipline_away=unit.training.discipline + sum(away),
        health=rank(unit, "endurance") * HEALTH_A_RANK,
        defense=sum(rank(unit, each) for each in ("agility", "athletics", "awareness"))
        + kit.penalty,
        movement=carried.movement - YARDS_A_BULK * kit.bulk,
        unconfirmed=bool(carried.unconfirmed),
        size=carried.size,
        kit=kit,
        fighting_damage=rank(unit, kit.fighting[0]) + kit.fighting[1],
        marksmanship_damage=rank(unit, shot[0]) + shot[1] if shot else None,
        missile_range=arms.missile_range,
    )


def xp_left(unit: Unit, book: Rulebook) -> int:
    bought = sum(each - UNTRAINED for each in unit.ranks.values())
    return unit.training.xp - bought * book.figure("unit-rank-xp")


def key_abilities(unit: Unit, book: Rulebook) -> list[str]:
    """Those that it may raise. A Special unit may raise any, until it has picked its three."""
    named = {slug for each in unit.types for slug in each.key_abilities}
    if not all(each.key_abilities for each in unit.types):
        picked = [slug for slug in unit.ranks if slug not in named][:FREELY_CHOSEN]
        named.update(picked if len(picked) == FREELY_CHOSEN else book.abilities)
    return [slug for slug in book.abilities if slug in named]


def with_rank(unit: Unit, ability: str, new: int, book: Rulebook) -> Unit:
    if ability not in (keys := key_abilities(unit, book)):
        names = listed(book.abilities[slug] for slug in keys)
        raise Refusal(f"{unit} can raise only {names}.")
    if new < UNTRAINED:
        raise Refusal(f"A unit's abilities are at least {UNTRAINED}.")
    changed = _ranked(unit, ability, new)
    if new > rank(unit, ability) and xp_left(changed, book) < 0:
        price, left = book.figure("unit-rank-xp"), max(xp_left(unit, book), 0)
        raise Refusal(f"A rank costs {price} XP, and the unit has {left} left.")
    return changed


def drilled(unit: Unit, abilities: Sequence[str], book: Rulebook) -> Unit:
    """Its XP is spread evenly over these abilities, the first of them first."""
    for new in range(UNTRAINED + 1, HIGHEST_DRILLED + 1):
        for ability in abilities:
            if xp_left(unit, book) >= book.figure("unit-rank-xp"):
                unit = with_rank(unit, ability, new, book)
    return unit


def retrained(unit: Unit, training: Training, book: Rulebook) -> Unit:
    """Ranks that the new training cannot pay for go, the highest first."""
    unit = replace(unit, training=training)
    while xp_left(unit, book) < 0:
        highest = max(unit.ranks, key=unit.ranks.__getitem__)
        unit = _ranked(unit, highest, unit.ranks[highest] - 1)
    return unit


def within_its_types(unit: Unit, book: Rulebook) -> Unit:
    """After a change of type: the XP in what is no longer a key ability is free again."""
    keys = key_abilities(unit, book)
    return replace(unit, ranks={slug: n for slug, n in unit.ranks.items() if slug in keys})


def _ranked(unit: Unit, ability: str, new: int) -> Unit:
    ranks = {**unit.ranks, ability: new}
    return replace(unit, ranks={slug: n for slug, n in ranks.items() if n > UNTRAINED})
