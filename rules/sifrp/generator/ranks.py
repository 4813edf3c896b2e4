"""Spending XP: all of it, on the ranks that the priorities value most."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import checks, costs, growth
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.generator import weapons
from rules.sifrp.generator.draft import Draft, chance, with_ranks
from rules.sifrp.generator.priorities import Priorities
from rules.sifrp.houses.household import heir_status
from rules.sifrp.ranks import FREE_RANK, TONGUE

FIRST_RANK_BONUS = 0.5  # Rank 3 is cheap, so a broad character is good value.
LAST_RESORT = -20.0  # The aim for a rank that is raised only if XP would be left over.
UNSPENT = -4.0  # The worth of a point of XP that is too little to buy anything.
SPARE_TONGUES = ("High Valyrian", "Braavosi")
FLUENT = 3


class Offer(NamedTuple):
    """Raising one ability or specialty to `rank`."""

    key: str
    rank: int
    xp: int
    worth: float


def settle_status(draft: Draft, wanted: Priorities) -> None:
    """Status is bought first, and follows from birth rather than from the XP to spare."""
    sheet, limits = draft.sheet, draft.limits
    if draft.given.rank("status") != FREE_RANK:
        return
    status = min(wanted.archetype.status, limits.head_status or limits.highest_status)
    if sheet.has_station("heir"):
        status = min(status, heir_status(limits.highest_status))
    while costs.starting_cost(sheet.book, "status", status) * 2 > sheet.age.ability_xp:
        status -= 1
    if sheet.has_station("heir") and limits.head_status:
        status = heir_status(limits.head_status)
    draft.raise_toward("status", status)


def spend_on_abilities(draft: Draft, wanted: Priorities, planned: Iterable[Quality]) -> None:
    sheet = draft.sheet
    aims = {slug: wanted.aim(slug) + _own_interest(sheet, slug) for slug in sheet.book.abilities}
    aims["status"] = LAST_RESORT
    highest = {slug: checks.rank_cap(sheet, slug) or 0 for slug in aims}
    highest["status"] = min(highest["status"], draft.limits.highest_status)
    if draft.limits.coin_is_rolled:
        del aims["status"]
    for name in (*wanted.archetype.languages, *SPARE_TONGUES):
        if len(sheet.languages) + len(SPARE_TONGUES) < growth.MOST_TONGUES:
            key = TONGUE + growth.tongue(sheet, name)
            aims[key], highest[key] = wanted.aims.get(TONGUE + name, LAST_RESORT / 2), FLUENT
    _spend(draft, aims, highest, costs.ability_budget(sheet), planned)


def spend_on_specialties(draft: Draft, wanted: Priorities, planned: Iterable[Quality]) -> None:
    sheet, draw = draft.sheet, chance(draft.seed, "specialties")
    aims, highest = {}, {}
    for key, specialty in sheet.book.specialties.items():
        rank = sheet.rank(specialty.ability)
        # What the archetype does not name is worth having only in a strong ability.
        spare = 0.3 * (rank - FREE_RANK) - 0.8 + draw.random() * 0.4
        if specialty.ability == "status":
            spare -= 0.5
        elif specialty.ability not in wanted.archetype.abilities:
            spare += 0.6 * max(rank - FREE_RANK - 1, 0)
        if weapons.is_weapon_skill(key) and wanted.weapon_skill:
            spare -= 0.7
        aims[key] = wanted.aims.get(key, spare) - 0.4 * (rank <= FREE_RANK)
        highest[key] = min(rank, checks.MORTAL_RANK) - sheet.advances.get(key, 0)
    _spend(draft, aims, highest, costs.specialty_budget(sheet), planned)


def _own_interest(sheet: Sheet, ability: str) -> float:
    """A specialty that the player has bought speaks for its ability."""
    bought = sum(sheet.rank(each.slug) for each in sheet.book.specialties_of[ability])
    return min(bought * 0.3, 0.6)


def _spend(
    draft: Draft,
    aims: Mapping[str, float],
    highest: Mapping[str, int],
    budget: costs.Budget,
    planned: Iterable[Quality],
) -> None:
    """`highest` counts ranks as bought at creation, without those gained in play."""
    sheet, blank = draft.sheet, Sheet(draft.sheet.book, draft.sheet.age)
    qualities = [*(held.quality for held in sheet.qualities), *planned]
    offers = []
    for key, aim in aims.items():
        if key not in draft.limits.kept:
            is_players = draft.given.rank(key) != blank.rank(key)
            top = min(highest[key] + sheet.advances.get(key, 0), checks.MORTAL_RANK)
            top = _highest_allowed(sheet, key, top, qualities)
            offers.append(_offers(sheet, key, LAST_RESORT if is_players else aim, top))
    bought = best_buys(offers, budget)
    draft.accept(with_ranks(sheet, {offer.key: offer.rank for offer in bought}))


def _highest_allowed(sheet: Sheet, key: str, top: int, qualities: list[Quality]) -> int:
    """A house rule can make a quality require that a rank is not reached."""
    for each in qualities:
        if any(getattr(leaf, "rank", "") == key for leaf in each.requires.leaves()):
            now = len(lacking(each.requires, sheet))
            while len(lacking(each.requires, with_ranks(sheet, {key: top}))) > now:
                top -= 1
    return top


def _offers(sheet: Sheet, key: str, aim: float, top: int) -> list[Offer]:
    def cost(rank: int) -> int:
        bought = rank - sheet.advances.get(key, 0)
        if key.startswith(TONGUE):
            return costs.starting_language_cost(sheet.book, bought)
        return costs.starting_cost(sheet.book, key, bought)

    now, worth, found = sheet.rank(key), 0.0, []
    for rank in range(now + 1, top + 1):
        is_first = rank == FREE_RANK + 1 and key in sheet.book.abilities
        # Weighed by its price, so that three cheap ranks do not always beat one dear one.
        worth += (aim - rank + FIRST_RANK_BONUS * is_first) * max(cost(rank) - cost(rank - 1), 1)
        found.append(Offer(key, rank, cost(rank) - cost(now), worth))
    return found


def best_buys(offers: list[list[Offer]], budget: costs.Budget) -> tuple[Offer, ...]:
    """At most one offer from each list: a knapsack, since house rules can set any prices."""
    best: dict[int, tuple[float, tuple[Offer, ...]]] = {0: (0, ())}  # By XP spent.
    for alternatives in offers:
        for spent, (worth, bought) in list(best.items()):
            for offer in alternatives:
                total = spent + offer.xp
                if total > budget.left:
                    break
                if total not in best or worth + offer.worth > best[total][0]:
                    best[total] = (worth + offer.worth, (*bought, offer))
    complete = [spent for spent in best if budget.after(spent).is_spent] or [max(best)]
    return best[max(complete, key=lambda spent: best[spent][0] - UNSPENT * spent)][1]
