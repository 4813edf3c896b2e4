"""Gives an amount to the waivers, and requests for one, that were stored without.

Measuring a character takes the rules and the catalog, which a migration does not have.
"""

import re
from dataclasses import replace
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from campaigns.models import Request, Subject, Waiver
from campaigns.models.subjects import UNFINISHED
from campaigns.problems import Problem, Refusal
from campaigns.services import approval
from characters.models import Character
from characters.validation import CharacterValidation
from houses import validation
from houses.models import House
from rules.store import rulebook

# How the stored words gave an amount and its limit. Any other problem is taken as 1 too far.
WORDS = (
    r"come to (?P<total>\d+) XP, and there are only (?P<limit>\d+)",
    r" (?P<total>\d+)B? is above (?:its ability, \D+)?(?P<limit>\d+)",
    r"the limit is (?P<limit>\d+) benefits?, not (?P<total>\d+)",
    r"(?P<total>\d+) drawbacks? would outnumber (?P<limit>\d+)",
    r"can bear (?P<limit>\d+) Flaws?, not (?P<total>\d+)",
    r"room for (?P<limit>\d+) Wealth holdings, not (?P<total>\d+)",
    r"(?P<total>\d+) is more than the limit of (?P<limit>\d+)",
    r"^Status (?P<total>\d+) is above that of",
    r"need (?P<excess>\d+) Destiny Points? more",
    r"^(?P<excess>\d+) of the \d+ XP",
    r": (?P<excess>\d+) still to p",
)
LACK = r"(\d+)B? \(you have (\d+|none)B?\)"


@transaction.atomic
def measure_waivers(**signal: Any) -> None:
    migrations = MigrationExecutor(connection)
    if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
        return  # Migrated only part of the way, so the models do not fit the tables.
    for subject in Subject.objects.filter(pk__in=_unmeasured().values("subject")):
        problems = _problems(subject)
        for waiver in _unmeasured().filter(subject=subject):
            _measure(waiver, [each for each in problems if each.key == waiver.key])
    waiting = Request.objects.filter(kind="waiver", answer=Request.Answer.WAITING)
    for request in waiting.exclude(details__has_key="excess"):
        excess, total = _seen(request.key, request.details["rule"])
        request.details |= {"excess": excess, "total": total}
        request.save(update_fields=["details"])


def _unmeasured() -> Any:
    return Waiver.objects.filter(excess=None)


def _measure(waiver: Waiver, problems: list[Problem]) -> None:
    """What the Narrator saw; or what the subject has, where it has since gone further."""
    excess, waiver.total = _seen(waiver.key, waiver.rule)
    first = waiver.rule
    for each in problems:
        if each.excess > excess or 1 < waiver.total < each.total:
            waiver.rule = each.message
        excess, waiver.total = max(excess, each.excess), max(waiver.total, each.total)
    if waiver.rule != first:
        waiver.reason += f" First waived as: {first}"
    waiver.excess = excess
    waiver.save()


def _seen(key: str, words: str) -> tuple[int, int]:
    """The excess and the total."""
    if found := re.fullmatch(r"over-invested:[^:]+:(\d+):(-?\d+)", key):
        return int(found[1]) - int(found[2]), 0
    if lacks := re.findall(LACK, words):
        return sum(int(need) - int(have.replace("none", "0")) for need, have in lacks), 1
    if found := re.search(r"cannot be raised past (\d+)", words):
        return 1, int(found[1]) + 1
    for pattern in WORDS:
        if found := re.search(pattern, words):
            said = {name: int(number) for name, number in found.groupdict().items()}
            total = said.get("total", 0)
            return max(said.get("excess", total - said.get("limit", total)), 1), total
    return 1, 1


def _problems(subject: Subject) -> list[Problem]:
    """Those of play and those of creation, since a character can be reopened in the builder."""
    found: list[Problem] = []
    try:
        if subject.state in UNFINISHED:
            found += approval.review(subject).problems
        if not subject.entry and (character := Character.objects.filter(pk=subject.pk).first()):
            book = rulebook(subject.campaign)
            for at_creation in (True, False):
                sheet = replace(character.sheet(book), at_creation=at_creation)
                found += CharacterValidation(character, book, sheet).limits_passed
        elif subject.state not in UNFINISHED and (house := _played_house(subject)):
            found += validation.problems(house, rulebook(subject.campaign))
    except Refusal:
        pass  # It is not legal with any waiver, and must not stop the server from starting.
    return found


def _played_house(subject: Subject) -> House | None:
    return (
        House.objects.filter(pk=subject.pk, entry__isnull=True).exclude(state="abandoned").first()
    )
