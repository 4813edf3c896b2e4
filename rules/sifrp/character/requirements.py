"""What a character lacks for a quality."""

from rules.sifrp.catalog.requirements import AgeAtLeast, HasQuality, Rank, Requirement, Sex
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.ranks import written_rank
from rules.sifrp.requirements import Lack, Shortfall, unmet


def lacking(requirement: Requirement, sheet: Sheet) -> list[Lack]:
    return unmet(requirement, sheet.book, lambda leaf: _shortfall(leaf, sheet))


def _shortfall(leaf: Requirement, sheet: Sheet) -> Shortfall:
    match leaf:
        case Rank(rank=key, at_least=needed):
            has = sheet.rank(key)
            return Shortfall(needed - has, written_rank(key, has) if has else "none")
        case HasQuality(quality=slug, count=needed):
            has = len(set(sheet.choices(slug)))
            return Shortfall(needed - has, has or None)
        case AgeAtLeast(age=age):
            ages = list(sheet.book.ages)
            return Shortfall(ages.index(age) - ages.index(sheet.present_age.slug))
        case Sex(sex=sex):
            return Shortfall(int(sheet.sex != sex))
    raise TypeError(f"A character cannot meet {leaf!r}.")
