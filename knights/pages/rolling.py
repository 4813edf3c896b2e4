"""What the roll panel asks for, and what the panel and a roll's result show."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.models import Audience, Event, Seat, Visibility, is_listed
from campaigns.services.calls import awaiting
from campaigns.text import by_name
from dice.core.d20 import D20, SUCCESSES, WINS
from knights.events import D20Rolled
from knights.models import Knight
from knights.pages.sheet import SheetPage
from knights.services import calls, privacy, rewards, rolling
from knights.services.health.harm import protection_of
from knights.services.rolling import Plan
from rules.pendragon import harm, stats
from rules.pendragon.derived import derive
from rules.pendragon.rolling import check_can_roll, opposing
from rules.pendragon.sheet import Sheet
from rules.pendragon.stats import Stat
from rules.store import pendragon


class Panel:
    """A roll as it is being prepared. `given` is what `PlanForm` cleans to."""

    def __init__(self, knight: Knight, seat: Seat, given: Mapping[str, Any]) -> None:
        self.knight, self.seat, self.given = knight, seat, given
        self.book = pendragon(seat.campaign)
        self.sheet = knight.sheet(self.book)
        self.call = awaiting(knight, given["call"]) if given["call"] else None
        self.opponent = None
        if given["opponent"] and not self.call:
            self.opponent = get_object_or_404(self._others(), pk=given["opponent"])

    def plan(self) -> Plan:
        """A called roll is never opposed."""
        plan = Plan(self.given["stat"], self.given["modifier"], directed=self.given["directed"])
        if self.call:
            return replace(plan, stat=calls.stat_for(self.sheet, self.call), call=self.call)
        against = self._against()
        is_private = against != self._against(as_known=True)
        return replace(plan, against=against, is_against_private=is_private)

    def context(self) -> dict[str, Any]:
        plan = self.plan()
        if plan.is_against_private and self.opponent and not self.opponent.is_run_by(self.seat):
            plan = replace(plan, against=self._against(as_known=True))
        hides_number = bool(self.call and self.call.hides_number and not self.seat.is_narrator)
        test = (replace(plan, call=None) if hides_number else plan).test(self.sheet)
        odds = test.chances_against(plan.against) if plan.against else test.chances()
        rows = [(each, chance, each in (*SUCCESSES, *WINS)) for each, chance in odds.items()]
        stat = stats.find(self.sheet, plan.stat)
        check_can_roll(self.sheet, stat, [each.left for each in self.knight.wounds.all()])
        theirs = self.opponent and self.opponent.sheet(self.book)
        if theirs and self.opponent and not self.opponent.is_run_by(self.seat):
            theirs = privacy.with_known_passions(self.opponent, theirs)
        return {
            "knight": self.knight,
            "given": self.given,
            "hides_number": hides_number,
            "sides": () if self.call else stats.pair_of(self.sheet, stat),
            "directed": stats.directed(self.sheet, stat.key),
            "test": test,
            "against": plan.against,
            "odds": rows,
            "success": sum(chance for _, chance, is_good in rows if is_good),
            "others": by_name(self._others()),
            "opponent": self.opponent,
            "theirs": theirs and stats.by_heading(theirs),
            "their_stat": theirs and self._their_stat(theirs),
        }

    def _others(self) -> QuerySet[Knight]:
        """Only a hidden knight's rolls are secret enough to name another."""
        others = rewards.in_play(self.seat).filter(is_listed()).exclude(pk=self.knight.pk)
        return others if not self.knight.is_open else others.filter(visibility=Visibility.OPEN)

    def _against(self, *, as_known: bool = False) -> D20 | None:
        if not self.opponent:
            typed = self.given["against"]
            return None if typed is None else D20("Opponent", typed)
        theirs = self.opponent.sheet(self.book)
        if as_known:
            theirs = privacy.as_known(self.opponent, theirs)
            theirs = privacy.with_known_passions(self.opponent, theirs)
        return opposing(theirs, self._their_stat(theirs), self.given["their_modifier"])

    def _their_stat(self, theirs: Sheet) -> Stat:
        chosen = stats.stat_or_specialty(theirs, self.given["their_stat"])
        return chosen or stats.answering(theirs, self.given["stat"])


def result(knight: Knight, seat: Seat, events: Sequence[Event]) -> dict[str, Any]:
    """The rolls, and what can follow from the last of them."""
    shown, last = SheetPage(knight, pendragon(seat.campaign)), events[-1]
    rolled = last.payload_as(D20Rolled)
    stat = stats.of(shown.sheet).get(rolled.stat)
    earned = rolled.roll.succeeds and last.audience != Audience.SECRET
    is_opposite = last.follows and last.follows.payload_as(D20Rolled).stat != rolled.stat
    is_open = stat and stat.takes_checks and stat.key not in knight.checks
    return {
        "knight": knight,
        "page": shown,
        "events": events,
        "last": last,
        "to_check": stat if earned and is_open and not is_opposite else None,
        "can_roll_again": rolling.can_roll_again(knight, shown.sheet, last, seat),
    }


def after_a_blow(knight: Knight, seat: Seat, blow: int, behind: Collection[str]) -> dict[str, Any]:
    """The rolls that the blow calls for."""
    derived = derive(knight.sheet(pendragon(seat.campaign)))
    wounds = [each.left for each in knight.wounds.all()]
    is_awake = not harm.health_warning(derived, wounds)
    wound = harm.wound_from(blow, protection_of(knight, derived, behind))
    is_major = harm.is_major_not_mortal(derived, wound)
    return {
        "knight": knight,
        "is_awake": is_awake,
        "must_roll": is_awake and harm.must_roll_to_stay_up(derived, blow),
        "major_wound": knight.wounds.last() if is_major else None,
        "hit_points": harm.hit_points_left(derived, wounds),
    }
