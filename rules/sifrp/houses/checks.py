"""The limits on what a house holds."""

from collections.abc import Iterable, Iterator

from campaigns.problems import Problem
from campaigns.words import listed
from rules.sifrp.houses.estate import Estate, Holding, Site
from rules.sifrp.houses.requirements import lacking
from rules.sifrp.requirements import distance, sentence

STEP = "holdings"
OVER_INVESTED = "over-invested"


def problems(estate: Estate) -> list[Problem]:
    found = list(shortfalls(estate, estate.resources))
    found += [problem for each in estate.holdings for problem in of_holding(estate, each)]
    # Three holdings in one domain break one limit, not three.
    return list({each.key: each for each in found}.values())


def callouts(estate: Estate) -> list[str]:
    """What is legal, but for the Narrator to agree to."""
    return [
        f"{each}: The Narrator must approve its effect."
        for each in estate.holdings
        if each.choice in each.entry.needs_approval
    ]


def shortfalls(estate: Estate, resources: Iterable[str]) -> Iterator[Problem]:
    for slug in resources:
        invested, score = estate.invested(slug), estate.resources[slug]
        if invested > score:
            message = (
                f"{estate.book.resources[slug]} is {score}, but {invested} points are invested."
            )
            about = f"{slug}:{invested}:{score}"
            yield Problem(OVER_INVESTED, message, about, STEP, excess=invested - score)


def resource_of(shortfall: Problem) -> str:
    return shortfall.about.partition(":")[0]


def is_still_waived(problem: Problem, waived: Iterable[str]) -> bool:
    """A waived shortfall stays so while it mends, but excuses no more building or falling."""
    if problem.rule != OVER_INVESTED:
        return False
    resource, invested, score = problem.about.split(":")
    allowed = (
        key.split(":")[2:] for key in waived if key.startswith(f"{OVER_INVESTED}:{resource}:")
    )
    return any(int(invested) <= int(most) and int(score) >= int(least) for most, least in allowed)


def of_holding(estate: Estate, holding: Holding, *, is_planned: bool = False) -> Iterator[Problem]:
    """The holding is one of the estate's. Messages do not count a planned one as held."""
    yield from _realm(estate, holding, is_planned)
    yield from _requirements(estate, holding)
    yield from _room(estate, holding, is_planned)
    yield from _repeats(estate, holding, is_planned)
    yield from _choices(holding)


def _realm(estate: Estate, holding: Holding, is_planned: bool) -> Iterator[Problem]:
    entry, realm = holding.entry, estate.realm
    if realm and not realm.allows(entry):
        held = _count(estate, entry.slug)
        has = f"; the house {_has(held, is_planned)}" if held > 1 else ""
        yield Problem("realm", f"The realm of {realm} has no {entry}{has}.", entry.slug, STEP, held)


def _requirements(estate: Estate, holding: Holding) -> Iterator[Problem]:
    site = Site(estate, holding.domain)
    for each in holding.unit.types if holding.unit else (holding.entry,):
        if lacks := lacking(each.requires, site):
            about = f"{each.slug}:{holding.domain}"
            beside = (other for other in estate.holdings if other.domain == holding.domain)
            alike = sum(each in (e.unit.types if e.unit else (e.entry,)) for e in beside)
            message = f"{each}: {sentence(lacks)}."
            yield Problem("requirement", message, about, STEP, distance(lacks), total=alike)


def _room(estate: Estate, holding: Holding, is_planned: bool) -> Iterator[Problem]:
    if holding.entry.kind != "wealth":
        return
    most = estate.book.figure("domain-holdings")
    held = [each for each in estate.contents(holding.domain) if each.entry.kind == "wealth"]
    if len(held) > most:
        domain = estate.holding(holding.domain) or "The domain"
        has = f"this would make {len(held)}" if is_planned else f"it has {len(held)}"
        message = f"{domain} has room for {most} Wealth holdings, and {has}."
        yield Problem("domain-limit", message, holding.domain, STEP, excess=len(held) - most)


def _repeats(estate: Estate, holding: Holding, is_planned: bool) -> Iterator[Problem]:
    entry = holding.entry
    if not entry.stacks and (held := _count(estate, entry.slug)) > 1:
        message = f"{entry}: A house can have only 1, and this house {_has(held, is_planned)}."
        yield Problem("repeat", message, entry.slug, STEP, held - 1)
    types = [each.slug for each in holding.unit.types] if holding.unit else []
    if len(set(types)) < len(types):
        message = f"{holding}: A unit can have each type only once."
        yield Problem("repeat", message, holding.key, STEP, waivable=False)


def _choices(holding: Holding) -> Iterator[Problem]:
    entry, message = holding.entry, ""
    if entry.choices and holding.choice not in entry.choices:
        message = f"{entry}: Choose {listed(entry.choices, 'or')}."
    elif holding.choice and not entry.choices:
        message = f"{entry}: There is nothing to choose."
    if message:
        yield Problem("choice", message, holding.key, STEP, waivable=False)


def _has(held: int, is_planned: bool) -> str:
    return f"already has {held - 1}" if is_planned else f"has {held}"


def _count(estate: Estate, slug: str) -> int:
    return sum(each.entry.slug == slug for each in estate.holdings)
