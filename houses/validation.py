"""A house's holdings against the rules, with what only the campaign knows: its waivers."""

from collections.abc import Iterable

from campaigns.problems import Problem
from campaigns.services import waivers
from houses.models import House
from rules.sifrp.houses import checks
from rules.sifrp.rulebook import Rulebook


def problems(house: House, book: Rulebook) -> list[Problem]:
    return unwaived(house, checks.problems(house.estate(book)))


def unwaived(house: House, found: Iterable[Problem]) -> list[Problem]:
    waived = [each.key for each in house.waivers.all()]
    return [
        each for each in waivers.unwaived(house, found) if not checks.is_still_waived(each, waived)
    ]
