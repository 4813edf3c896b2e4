"""What a seat sees of the list of battles, and of one battle."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import Any

from battles.models import KnightBattle, Rank
from battles.pendragon import access, commanders, ending, setup
from battles.pendragon.forms import SetupForm
from battles.pendragon.rounds import LOST, WON
from battles.pendragon.state import State, Step
from battles.pendragon.unit_rows import KnightRow
from campaigns.models import Event, Seat
from campaigns.words import counted, listed
from dice.core.d20 import D20, SUCCESSES, WINS
from knights.models import Knight
from rules.entries import Entry
from rules.pendragon.battle import foes, wording
from rules.pendragon.battle.rounds import MOST_ROUNDS, Losses, Order
from rules.pendragon.battle.tables import Tables, tables_of
from rules.store import pendragon

MOST_LATEST = 12
HEADINGS = {
    Step.ARMY: "The army commander’s roll",
    Step.BATTALION: "The battalion leader’s roll",
    Step.LEADER: "The unit leader’s roll",
    Step.ORDER: "The unit’s order",
    Step.FOLLOWERS: "The followers’ fate",
    Step.RAID: "The next event",
}
# The tables that each step reads, so that its page can name those that are unconfirmed.
TABLES = {
    Step.SETUP: "sizes odds ground",
    Step.ARMY: "commanders odds ground",
    Step.BATTALION: "commanders",
    Step.LEADER: "events leader",
    Step.ORDER: "leader",
    Step.MELEE: "commanders leader",
    Step.FOLLOWERS: "followers",
    Step.PAUSE: "events retreats outcomes",
    **dict.fromkeys((Step.GLORY, Step.ENDED), "sizes deeds outcomes odds command"),
}
OF_A_RAID = "raids defenders defense"


def listing(seat: Seat) -> dict[str, Any]:
    tables, found = tables_of(pendragon(seat.campaign)), access.battles_for(seat).reverse()
    rows = [(each, {"battle": each, "status": status(each, tables)}) for each in found]
    return {
        "under_way": [row for each, row in rows if each.is_under_way],
        "set_up": [row for each, row in rows if not each.start_id],
        "ended": [row for each, row in rows if each.end_id],
    }


def status(battle: KnightBattle, tables: Tables) -> str:
    if not battle.start_id:
        return "Hidden until it begins"
    if battle.outcome:
        return ending.outcomes(battle, tables)[battle.outcome]
    if battle.is_raid:
        return tables.raids[battle.size].name
    return f"Round {battle.round}" if battle.round else "Before the first charge"


class Page:
    lengths = range(MOST_ROUNDS + 1)

    def __init__(self, battle: KnightBattle, seat: Seat) -> None:
        self.battle, self.seat = battle, seat
        self.state = State(battle, pendragon(seat.campaign))
        self.step, self.tables = self.state.step, self.state.tables
        self.status, self.heading = status(battle, self.tables), HEADINGS.get(self.step)

    @cached_property
    def form(self) -> SetupForm:
        return SetupForm(state=self.state)

    @cached_property
    def why_not_begin(self) -> str:
        return setup.why_not_begin(self.battle)

    @cached_property
    def knights(self) -> list[KnightRow]:
        shown = (each for each in self.state.unit if each.encounters or not each.row.has_left)
        return [KnightRow(self.state, e, self.seat) for e in shown if self._sees(e.knight)]

    @property
    def own_duels(self) -> list[KnightRow]:
        return [each for each in self.knights if each.duel and each.knight.player == self.seat]

    @property
    def awaited(self) -> list[Knight]:
        return [each.knight for each in self.knights if each.duel]

    @cached_property
    def acting(self) -> commanders.Acting | None:
        return commanders.acting(self.state)

    @property
    def may_act(self) -> bool:
        return bool(self.acting and self.acting.is_run_by(self.seat))

    @cached_property
    def raiders(self) -> D20 | None:
        return commanders.raiders(self.state) if self.step == Step.RAID else None

    @property
    def chances(self) -> list[tuple[str, Fraction, bool]]:
        assert self.acting
        test = self.acting.test
        found = test.chances_against(self.raiders) if self.raiders else test.chances()
        return [(each, share, each in (*SUCCESSES, *WINS)) for each, share in found.items()]

    @property
    def unconfirmed(self) -> list[Entry]:
        slugs = OF_A_RAID if self.battle.is_raid else TABLES[self.step]
        used: list[Entry | None] = [self.state.book.battle_tables[e] for e in slugs.split()]
        if self.step in (Step.SETUP, Step.MELEE) and not self.battle.is_raid:
            used.append(self.enemy)
        return [each for each in used if each and each.unconfirmed]

    @property
    def enemy(self) -> Entry | None:
        entry = foes.entry_for(self.battle.enemy, self.state.book)
        return entry if self.seat.is_narrator or not entry.is_secret else None

    @property
    def outcomes(self) -> dict[str, str]:
        return dict(ending.outcomes(self.battle, self.tables))

    @property
    def likely_outcome(self) -> str:
        """Of a raid. A battle's is rolled."""
        results = [each.leader for each in self.state.rounds]
        is_lost = results.count(LOST) > results.count(WON)
        return (LOST if is_lost else WON) if self.battle.is_raid else ""

    @cached_property
    def proposals(self) -> list[ending.Proposal]:
        return ending.proposals(self.state)

    @property
    def awards(self) -> list[tuple[Knight, int]]:
        given, knights = self.battle.awards, self.state.knights.values()
        return [(e, given[str(e.pk)]) for e in knights if str(e.pk) in given and self._sees(e)]

    @cached_property
    def latest(self) -> list[Event]:
        """The last action that this seat saw, in its order."""
        seen = Event.objects.seen_by(self.seat).in_force().filter(scene=self.battle.start_id)
        events = list(seen.only("action", "text", "campaign", "can_be_undone")[:MOST_LATEST])
        return [each for each in reversed(events) if each.action == events[0].action]

    def facts(self) -> list[tuple[str, str]]:
        return list(self._of_a_raid() if self.battle.is_raid else self._of_a_battle())

    def _sees(self, knight: Knight) -> bool:
        return knight.is_open or self.seat.is_narrator

    def _of_a_battle(self) -> Iterator[tuple[str, str]]:
        battle, tables, state = self.battle, self.tables, self.state
        if self.enemy:
            yield "Enemy", self.enemy.name
        yield "Size", tables.sizes[battle.size].name
        yield "Odds", f"{tables.odds[battle.odds]}. {tables.ground[battle.ground]}"
        for rank in (Rank.ARMY, Rank.BATTALION):
            if grade := (commander := state.commanders[rank]).grade:
                yield str(commander), tables.commanders[grade].name
        for each in state.rounds:
            parts = [
                f"{tables.events[each.event]}." if each.event else "",
                f"{tables.retreats[each.retreat]}." if each.retreat else "",
                wording.of_order(Order(each.order), each.number) if each.order else "",
            ]
            if each.fate:
                parts += [wording.of_followers(Losses(**each.losses), tables.followers[each.fate])]
            yield f"Round {each.number}", " ".join(filter(None, parts))
        if battle.followers:
            left = f"{state.followers:,} of {battle.followers:,} are left"
            yield "Followers", f"{left} ({wording.of_losses(state.losses)})"

    def _of_a_raid(self) -> Iterator[tuple[str, str]]:
        men = commanders.defenders(self.state)
        yield "Raiders", wording.of_raid(self.tables.raids[self.battle.size])
        others = (f"{men[kind]:,} {kind}" for kind in ("kin", "levy") if men[kind])
        yield "Defenders", listed([counted(men["knights"], "knight"), *others])
        yield from ((f"Event {each.number}", each.leader.title()) for each in self.state.rounds)
