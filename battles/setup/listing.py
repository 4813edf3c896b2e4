"""The list of battles, and those of one war."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch

from battles.access import battles_for
from battles.models import Battle, Host, Step
from battles.setup import forms
from campaigns.models import Event, Seat
from campaigns.models.seats import month_name
from campaigns.text import by_name


@dataclass(frozen=True)
class Listed:
    battle: Battle
    hosts: Sequence[Host]

    @property
    def date(self) -> str:
        return month_name(self.battle.start.month) if self.battle.start else ""

    @property
    def status(self) -> str:
        battle = self.battle
        if battle.step == Step.SETUP:
            return Step.SETUP.label
        if not battle.is_fought:
            return f"Round {battle.round}" if battle.round else "Under way"
        won = "No winner" if battle.winner is None else f"Won by {self.hosts[battle.winner]}"
        return won if battle.step == Step.ENDED else f"{won}. The result is not yet recorded"


def listing(seat: Seat) -> dict[str, Any]:
    found = _listed(seat)
    context: dict[str, Any] = {
        "under_way": [each for each in found if each.battle.is_under_way],
        "set_up": [each for each in found if each.battle.step == Step.SETUP],
        "ended": [each for each in found if each.battle.step == Step.ENDED],
    }
    if seat.is_narrator:
        houses = by_name(forms.houses_in_play(seat).values())
        ours = (each for each in houses if each.is_open)
        context |= {"houses": houses, "ours": max(ours, key=lambda e: e.is_active, default=None)}
    return context


def of_war(war: Event, seat: Seat) -> dict[str, Any]:
    found = [each for each in _listed(seat, war=war) if each.battle.step != Step.ENDED]
    return {"battles": found, "is_waiting": any(not each.battle.start for each in found)}


def _listed(seat: Seat, **filters: Event) -> list[Listed]:
    both = Prefetch("hosts", Host.objects.select_related("house"))
    found = battles_for(seat).filter(**filters).select_related("start").prefetch_related(both)
    return [Listed(each, list(each.hosts.all())) for each in found.reverse()]
