"""What a battle shows once its fighting is over."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from battles.ending.events import BattleEnded
from battles.ending.result import Result, Spoils
from battles.ending.survivors import Survivors
from battles.models import Battle, BattleUnit, Leader, Step
from battles.orders import secrets
from battles.orders.page import Page
from campaigns.models import Event, Subject
from campaigns.models.seats import month_name
from rules.sifrp.houses import survivors as rules


@dataclass(frozen=True)
class Veteran:
    row: BattleUnit
    outcome: str
    survivors: Survivors | None  # Unless it made no roll, or this seat may not see it.


def ending(page: Page) -> dict[str, Any]:
    battle, seat, book = page.battle, page.seat, page.book
    rows = BattleUnit.objects.filter(host__battle=battle)
    closed = frozenset() if seat.is_narrator else secrets.closed_survivors(battle)
    veterans = [
        Veteran(
            row,
            book.battle_outcomes[row.state].name,
            Survivors(row, book) if row.survivors_die and str(row.pk) not in closed else None,
        )
        for row in (rows if seat.is_narrator else rows.filter(is_hidden=False))
    ]
    leaders = list(Leader.objects.filter(host__battle=battle).select_related("host", "character"))
    both = list(page.hosts.values())
    found: dict[str, Any] = {
        "date": month_name(battle.start.month) if battle.start else "",
        "winner": None if battle.winner is None else both[battle.winner],
        "sides": [
            (
                host,
                [each for each in leaders if each.host_id == host.pk],
                [each for each in veterans if each.row.host_id == host.pk],
            )
            for host in both
        ],
    }
    if battle.step == Step.ENDED:
        found["written"] = _written(battle, page)
        if seat.is_narrator and battle.end_id:
            found["why_not_undo"] = BattleEnded().why_not_undo(battle.end_id, ())
    elif seat.is_narrator:
        result = Result(battle, book)
        suggested = {each.house.pk: each.spoils for each in result.shares}
        glory = {each.character.pk: each.glory for each in result.deeds}
        found |= {"result": result, "preview": preview(result, suggested, glory)}
    return found


def preview(
    result: Result, spoils: Spoils, glory: Mapping[UUID, int]
) -> list[tuple[Subject, list[tuple[str, str]]]]:
    """Each house and character that would change, with what changes and how."""
    found: dict[Subject, list[tuple[str, str]]] = defaultdict(list)
    for share in result.shares:
        lines = [(each.name, rules.in_words(each.before, each.after)) for each in share.units]
        scores = share.scores(spoils[share.house.pk], result.book)
        found[share.house] = lines + [(name, f"{a} → {b}") for name, a, b in scores]
    for remark in result.remarks:
        found[remark.house].append((remark.unit, remark.text))
    for who in (each.character for each in result.deeds):
        if amount := glory[who.pk]:
            found[who].append(("Glory", f"{who.glory} → {who.glory + amount}"))
    for who in (each for each in result.resting if each.damage):
        found[who].append(("Damage", f"{who.damage} → 0"))
    return list(found.items())


def _written(battle: Battle, page: Page) -> list[Event]:
    if not battle.end:
        return []
    events = Event.objects.seen_by(page.seat).filter(action=battle.end.action)
    return list(events.exclude(kind=BattleEnded.kind).order_by("number"))
