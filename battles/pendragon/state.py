"""A battle's rows, read once. What it waits for follows from them, and is never stored.

So nothing stalls when a knight dies, retires or is hurt outside the battle.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from uuid import UUID

from django.db.models import Prefetch

from battles.models import BattleRound, Commander, Encounter, KnightBattle, Rank, UnitKnight
from knights.models import Knight
from knights.services import melee
from rules.pendragon.battle import foes, rounds
from rules.pendragon.battle.rounds import Losses, Order
from rules.pendragon.battle.tables import Modifier, tables_of
from rules.pendragon.combat.fighters import Fighter
from rules.pendragon.rulebook import Rulebook


class Step(StrEnum):
    SETUP = "setup"
    ARMY = "army"
    BATTALION = "battalion"
    LEADER = "leader"
    ORDER = "order"
    MELEE = "melee"
    FOLLOWERS = "followers"
    RAID = "raid"
    PAUSE = "pause"  # Until the Narrator starts the next round, or ends the battle.
    GLORY = "glory"
    ENDED = "ended"


@dataclass(frozen=True)
class Member:
    """One of the knights in the unit."""

    row: UnitKnight
    knight: Knight
    fighter: Fighter
    encounters: list[Encounter]  # The earliest first.
    now: Encounter | None  # In this round.

    @property
    def is_present(self) -> bool:
        """A unit's rolls are public, so a knight whose sheet is not open takes no part."""
        return self.knight.in_play and self.knight.is_open and not self.row.has_left

    @property
    def can_fight(self) -> bool:
        return self.is_present and not (self.row.out or self.fighter.is_unconscious)

    @property
    def is_at_the_front(self) -> bool:
        return self.can_fight and not self.row.stays_back

    @property
    def is_at_the_rear(self) -> bool:
        """Or disengaged, and so free to go there."""
        if self.must_fight or not self.is_present:
            return False
        last = self.encounters[-1].result if self.encounters else ""
        return last in (foes.DISENGAGED, foes.REAR) or not self.is_at_the_front

    @property
    def must_fight(self) -> bool:
        return bool(self.now and not self.now.result and self.can_fight)


class State:
    def __init__(self, battle: KnightBattle, book: Rulebook) -> None:
        self.battle, self.book, self.tables = battle, book, tables_of(book)
        self.commanders: dict[str, Commander] = {e.rank: e for e in battle.commanders.all()}
        self._rows = list(battle.unit.all())
        encounters = Prefetch("encounters", Encounter.objects.select_related("exchange"))
        self.rounds = list(battle.rounds.prefetch_related(encounters))
        self.round: BattleRound | None = self.rounds[-1] if self.rounds else None

    def afresh(self) -> "State":
        return State(self.battle, self.book)

    @cached_property
    def knights(self) -> dict[UUID, Knight]:
        keys = [each.knight_id for each in self._rows]
        keys += [each.knight_id for each in self.commanders.values() if each.knight_id]
        found = list(Knight.objects.filter(pk__in=keys).select_related("player"))
        melee.prefetch(found)
        return {each.pk: each for each in found}

    @cached_property
    def unit(self) -> list[Member]:
        every = [each for fought in self.rounds for each in fought.encounters.all()]
        members = []
        for row in self._rows:
            knight, own = self.knights[row.knight_id], [e for e in every if e.member_id == row.pk]
            is_mounted = not (row.is_unhorsed or self.battle.is_on_foot)
            now = next((e for e in own if self.round and e.round_id == self.round.pk), None)
            fighter = melee.fighter(knight, self.book, mounted=is_mounted)
            members.append(Member(row, knight, fighter, own, now))
        return members

    @cached_property
    def step(self) -> Step:
        battle = self.battle
        if not battle.is_under_way:
            return Step.ENDED if battle.end_id else Step.SETUP
        if battle.outcome:
            return Step.GLORY
        if battle.is_raid:
            return Step.RAID if self.has_rounds_left else Step.PAUSE
        if not self.commanders[Rank.ARMY].grade:
            return Step.ARMY
        if not self.round:
            return Step.BATTALION if self.has_rounds_left else Step.PAUSE
        if not self.round.order:
            return Step.ORDER if self.round.leader else Step.LEADER
        if any(each.must_fight for each in self.unit):
            return Step.MELEE
        is_over = self.round.fate or self.round.order == Order.WITHDRAW
        return Step.FOLLOWERS if self.followers_fight and not is_over else Step.PAUSE

    @property
    def moment(self) -> str:
        """A page sends this back, so that a stale tap does nothing. The lengths are left out."""
        battle = self.battle
        seen = [
            (self.step, self.round and self.round.pk, battle.outcome, battle.size, battle.odds),
            (battle.ground, battle.followers, battle.raiders_battle),
            (battle.other_knights, battle.kin, battle.levy, [e.has_left for e in self._rows]),
            sorted((e.rank, e.knight_id, e.value, e.grade) for e in self.commanders.values()),
        ]
        return sha256(repr(seen).encode()).hexdigest()[:16]

    @property
    def has_rounds_left(self) -> bool:
        """In a battle, this is a secret."""
        battle = self.battle
        if battle.is_raid:
            return battle.round < self.tables.raids[battle.size].events
        return battle.round < rounds.length(battle.our_rounds, battle.their_rounds)

    @property
    def losses(self) -> Losses:
        return sum((Losses(**each.losses) for each in self.rounds), Losses())

    @property
    def followers(self) -> int:
        return max(self.battle.followers - self.losses.total, 0)

    @property
    def followers_fight(self) -> bool:
        fates = (self.tables.followers[each.fate] for each in self.rounds if each.fate)
        return self.followers > 0 and not any(each.retreats or each.routs for each in fates)

    def from_commander(self, rank: str) -> list[Modifier]:
        """To rolls in the first round."""
        if not (grade := (commander := self.commanders[rank]).grade) or self.battle.round > 1:
            return []
        row = self.tables.commanders[grade]
        return [Modifier(rank, f"{commander}’s {row}".lower(), row.modifier)]

    @property
    def to_the_knights(self) -> list[Modifier]:
        """What changes each knight's roll in this round."""
        found = [*self.from_commander(Rank.ARMY), *self.from_commander(Rank.BATTALION)]
        if self.round and self.round.leader:
            row = self.tables.leader[self.round.leader]
            found.append(Modifier(Rank.UNIT, f"unit leader’s {row}".lower(), row.modifier))
        return [each for each in found if each.modifier]

    @property
    def orders(self) -> list[Order]:
        assert self.round
        return rounds.orders(self.tables.leader[self.round.leader])

    @property
    def outcome_modifier(self) -> int:
        given = (self.tables.retreats[each.retreat] for each in self.rounds if each.retreat)
        return rounds.outcome_modifier(given)
