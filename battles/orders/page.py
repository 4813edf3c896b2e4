"""A battle as one seat sees it: what every part of its page reads."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self
from uuid import UUID

from battles import field as fields
from battles.access import MOVED_ON
from battles.models import Battle, BattleUnit, Combatant, Host, Leader, Step
from battles.orders.turns import Turn, in_command, turns_of, waiting
from battles.people import roster
from campaigns.actions import lock
from campaigns.models import Seat
from campaigns.problems import Refusal
from characters.models.character import prefetch_sheets
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.command import beaten
from rules.sifrp.warfare.field import Field, Square
from rules.store import rulebook

STEPS = (
    Step.SIEGE,
    Step.FIRST_CHARACTERS,
    Step.ORDERS,
    Step.SECOND_CHARACTERS,
    Step.STANDING_ORDERS,
)
FIGHTING = (Step.INITIATIVE, *STEPS)


@dataclass(frozen=True)
class Lit:
    """What a tap on the field does just now. Units are named by their keys."""

    chosen: tuple[str, ...] = ()  # The selected unit, then any others in its order.
    links: Mapping[str, str] = field(default_factory=dict)  # Where a tap on each unit leads.
    # A tap on one of these posts the form `give-order`, with `target` or `square`.
    targets: Mapping[str, str] = field(default_factory=dict)  # With a word on each, such as "72%".
    squares: frozenset[Square] = frozenset()


@dataclass
class Page:
    battle: Battle
    seat: Seat
    book: Rulebook

    @classmethod
    def locked(cls, battle: Battle, by: Seat, seen: str | None = None) -> Self:
        """For an action. `seen` is the `version` of the page that it came from."""
        lock(by)
        battle.refresh_from_db()
        page = cls(battle, by, rulebook(by.campaign))
        if battle.step not in FIGHTING:
            raise Refusal("Nobody is fighting in this battle now.")
        if seen not in (None, page.version):
            raise Refusal(MOVED_ON)
        return page

    def with_field(self, whole: Field) -> "Page":
        """After an order that changed only its units and its leader's count of orders."""
        page = Page(self.battle, self.seat, self.book)
        page.whole_field, page.unit_numbers = whole, self.unit_numbers
        page._every_leader = self._every_leader
        page.turns = [Turn(each.leader, each.own) for each in self.turns]
        return page

    @cached_property
    def _unit_rows(self) -> list[BattleUnit]:
        return fields.unit_rows(self.battle)

    @cached_property
    def whole_field(self) -> Field:
        """With its hidden units, so never for showing."""
        return fields.of_rows(self._unit_rows, self.battle, self.book)

    @cached_property
    def field(self) -> Field:
        whole = self.whole_field
        if self.seat.is_narrator:
            return whole
        return replace(whole, units={k: u for k, u in whole.units.items() if not u.is_hidden})

    @cached_property
    def hosts(self) -> dict[str, Host]:
        """By the `side` of their units."""
        return {str(each.pk): each for each in self.battle.hosts.all()}

    @cached_property
    def unit_numbers(self) -> dict[str, int]:
        """Only units that players have seen are counted, so that no gap gives another away."""
        counted: Counter[UUID] = Counter()
        numbers = {}
        for row in self._unit_rows:
            if row.was_seen or not row.is_hidden:
                counted[row.host_id] += 1
                numbers[str(row.pk)] = counted[row.host_id]
        return numbers

    @cached_property
    def leaders(self) -> list[Leader]:
        return in_command(self._every_leader)

    @cached_property
    def _every_leader(self) -> list[Leader]:
        return roster.leaders(self.battle)

    @cached_property
    def places(self) -> list[roster.Place]:
        places = roster.places_of(self._combatants, self._every_leader, self.battle, self.book)
        worked_out = {each.leader.character_id: each.own for each in self.turns}
        for each in places:
            if own := worked_out.get(each.combatant.character_id):
                each.own = own
        return places

    @cached_property
    def _combatants(self) -> list[Combatant]:
        return roster.combatants(self.battle)

    def read_sheets(self) -> None:
        """For a page that shows both `turns` and `places`, which would each query for its own."""
        leading = {each.character_id: each.character for each in self.leaders}
        for each in self._combatants:
            each.character = leading.get(each.character_id, each.character)
        everyone = {*leading.values(), *(each.character for each in self._combatants)}
        prefetch_sheets(everyone)

    @cached_property
    def closed(self) -> frozenset[str]:
        """The units whose numbers this seat may not see."""
        if self.seat.is_narrator:
            return frozenset()
        return frozenset(key for key, each in self.field.units.items() if each.is_closed)

    def is_secret_roll(self, commanded: Iterable[str]) -> bool:
        """A leader's roll shows the Discipline of each unit that it commands."""
        units = (self.field.units[key] for key in commanded)
        return self.seat.is_narrator and any(each.is_hidden or each.is_closed for each in units)

    @cached_property
    def turns(self) -> list[Turn]:
        return turns_of(self.leaders, self.book)

    @cached_property
    def beaten(self) -> list[Host]:
        """Once a side has no unit left, the rounds stop."""
        return [self.hosts[side] for side in beaten(self.whole_field)]

    @cached_property
    def waiting(self) -> list[Turn]:
        return waiting(self.turns) if self.battle.step == Step.ORDERS and not self.beaten else []

    @property
    def current(self) -> Turn | None:
        return self.waiting[0] if self.waiting else None

    @cached_property
    def version(self) -> str:
        """Names what the seat saw when it chose, so it holds no secret."""
        turns = [(e.pk, e.orders_used, e.rallies_used, e.has_passed) for e in self.leaders]
        units = [
            (e.key, e.square, e.facing, e.state, e.has_left, e.standing and e.standing.slug)
            for e in self.field.units.values()
        ]
        shown = (str(self.battle.step), self.battle.round, turns, units)
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]

    def name_of(self, turn: Turn) -> str:
        return str(turn) if self.seat.is_narrator else turn.leader.public_name
