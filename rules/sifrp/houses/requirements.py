"""What a house lacks for a holding or a unit."""

from rules.sifrp.catalog.holdings import Buildable
from rules.sifrp.catalog.requirements import HasHolding, InRealm, Requirement, Score
from rules.sifrp.houses.estate import Site
from rules.sifrp.requirements import Lack, Shortfall, unmet


def lacking(requirement: Requirement, site: Site) -> list[Lack]:
    return unmet(requirement, site.book, lambda leaf: _shortfall(leaf, site))


def _shortfall(leaf: Requirement, site: Site) -> Shortfall:
    estate = site.estate
    match leaf:
        case InRealm(realm=slug):
            return Shortfall(1 if estate.realm and estate.realm.slug != slug else 0)
        case Score(resource=resource, at_least=needed):
            return Shortfall(needed - estate.resources[resource], estate.resources[resource])
        case HasHolding(holding=slugs, here=here):
            wanted = [site.book.holdings[slug] for slug in slugs]
            held = site.in_domain if here else estate.finished
            is_met = any(_serves_as(has.entry, each) for has in held for each in wanted)
            return Shortfall(0 if is_met else 1)
    raise TypeError(f"A house cannot meet {leaf!r}.")


def _serves_as(entry: Buildable, wanted: Buildable) -> bool:
    is_as_large = entry.group == wanted.group and entry.size >= wanted.size > 0
    return is_as_large or entry == wanted
