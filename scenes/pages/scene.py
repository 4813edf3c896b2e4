"""The scene as one seat sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import prefetch_related_objects

from campaigns.models import Event, Seat
from campaigns.words import counted
from characters.models import SHEET_ROWS
from characters.pages.condition import Condition, Track
from rules.entries import Entry
from rules.sifrp.character import horses, states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import criticals, damage_responses, damaged_gear
from rules.sifrp.combat.riding import UNHORSED
from rules.sifrp.combat.turns import STATES
from rules.store import rulebook
from scenes.models import Blow, Participant, Scene, Side
from scenes.pages.acting import Acting
from scenes.pages.riders import riding_note
from scenes.services import going_back, sides
from scenes.services.common import in_open_scenes


@dataclass(frozen=True)
class Row:
    """A hidden participant's row holds nothing but its name, for a player."""

    participant: Participant
    is_mine: bool
    own: Derived | None = None
    defense: int = 0
    track: Track | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Group:
    """A side as this seat sees it."""

    side: Side
    rows: list[Row]
    players_see: Side | None = None  # For the Narrator, if the players see something else.

    @classmethod
    def for_narrator(cls, side: Side, rows: list[Row], public: dict[UUID, Side]) -> "Group":
        return cls(side, rows, None if public.get(side.pk) == side else public.get(side.pk))


class ScenePage:
    def __init__(self, scene: Scene, seat: Seat, asked_for: UUID | None) -> None:
        self.scene, self.seat, self.asked_for = scene, seat, asked_for
        self.book = rulebook(seat.campaign)
        belongings = (f"character__{each}" for each in SHEET_ROWS)
        everyone = in_open_scenes().filter(scene=scene).select_related("victor__character")
        self.rows = [self._row(each) for each in everyone.prefetch_related(*belongings)]
        self.everyone = [row.participant for row in self.rows]
        prefetch_related_objects([scene], "sides")
        by_id = {side.pk: side for side in scene.sides.all()}
        for each in self.everyone:
            each.scene, each.side = scene, by_id[each.side_id]

    @cached_property
    def groups(self) -> list[Group]:
        """Those who are out come last in each."""
        public = sides.as_players_see(self.scene, self.everyone)
        rows = sorted(self.rows, key=lambda row: row.participant.is_out)
        if not self.seat.is_narrator:
            return [
                Group(side, [row for row in rows if public[row.participant.side_id] == side])
                for side in dict.fromkeys(public.values())
            ]
        return [
            Group.for_narrator(side, [e for e in rows if e.participant.side_id == side.pk], public)
            for side in self.scene.sides.all()
        ]

    @cached_property
    def own_group(self) -> Group | None:
        """A player's own side, which comes after their foes and their actions."""
        if self.seat.is_narrator or len(self.groups) == 1:
            return None
        me = self.acting and self.acting.me
        return next((each for each in self.groups if me and each.side.pk == me.side_id), None)

    @cached_property
    def order(self) -> list[tuple[Row, Side]]:
        side_of = {row.participant: group.side for group in self.groups for row in group.rows}
        return [(row, side_of[row.participant]) for row in self.rows if not row.participant.is_out]

    @property
    def next_up(self) -> Participant | None:
        able = [e for e in self.everyone if not (e.is_out or e.initiative is None)]
        waiting = [e for e in able if e.played_round < self.scene.round and not e.has_turn]
        return next(iter(waiting or able), None)

    @property
    def is_free_for_all(self) -> bool:
        """Players are not told so of a side that they cannot see."""
        return sides.has_one_side(self.scene) and self.groups[0].side in self.scene.sides.all()

    @cached_property
    def current(self) -> Row | None:
        return next((row for row in self.rows if row.participant.has_turn), None)

    @cached_property
    def mine(self) -> list[Row]:
        return [row for row in self.rows if row.is_mine and not row.participant.is_out]

    @cached_property
    def acting(self) -> Acting | None:
        """The one asked for, else whichever of this seat's is due, else their first."""
        asked = [row for row in self.mine if row.participant.pk == self.asked_for]
        current = [row for row in self.mine if row.participant.has_turn]
        unplaced = [row for row in self.mine if row.participant.initiative is None]
        row = next(iter([*asked, *current, *unplaced, *self.mine]), None)
        if not (row and row.own):
            return None
        return Acting(row.participant, row.own, self.everyone, self.seat)

    @cached_property
    def is_decided(self) -> bool:
        return sides.is_decided(self.everyone)

    @property
    def verdict(self) -> str:
        return sides.verdict(self.scene, self.everyone)

    @property
    def awaits_initiative(self) -> bool:
        return any(
            row.participant.initiative is None and not row.participant.is_out for row in self.rows
        )

    @cached_property
    def start_of_turn(self) -> Event | None:
        """What going back a turn would undo."""
        return going_back.start_of_turn(self.scene) if self.seat.is_narrator else None

    @cached_property
    def waiting(self) -> list[dict[str, Any]]:
        rows = {row.participant.pk: row for row in self.rows}
        found = []
        for blow in Blow.objects.filter(target__scene=self.scene, is_answered=False):
            source, target = rows[blow.source_id].participant, rows[blow.target_id]
            found.append({"blow": blow, "source": source, "target": target})
            if target.is_mine and target.own:
                found[-1] |= self._answers(blow, target.own)
        return found

    def _answers(self, blow: Blow, own: Derived) -> dict[str, Any]:
        if blow.kind == Blow.Kind.FUMBLE:
            critical_or_fumble = criticals.fumble(self.book, blow.amount, "")
            milder = criticals.fumble(self.book, blow.amount - 1, blow.make)
            return {"critical_or_fumble": critical_or_fumble, "milder": milder}
        horse = horses.find(own.sheet, blow.horse) if blow.horse else None
        own = Derived(horse.sheet) if horse else own
        return {
            "horse": horse,
            "unhorses": UNHORSED in blow.inflicted,
            "answers": damage_responses.offered(own, blow.hit),
            "besides": list(self._besides(blow, own)),
        }

    def _besides(self, blow: Blow, own: Derived) -> Iterator[str]:
        named: dict[str, Entry] = {**self.book.situations, **self.book.holds}
        for key, count in blow.inflicted.items():
            if key == damaged_gear.DENTED:
                if guard := damaged_gear.first_to_shatter(own.sheet):
                    is_destroyed = count >= damaged_gear.protection(guard)
                    harm = "is destroyed" if is_destroyed else f"protects {count} less"
                    yield f"Shattering {count} ({guard.name} {harm})"
            elif condition := self.book.conditions.get(key):
                yield counted(count, condition.one, condition.name.lower())
            elif not (blow.horse and key in named):
                yield named[key].name.lower() if key in named else key

    def _row(self, participant: Participant) -> Row:
        character = participant.character
        is_mine = character.is_run_by(self.seat)
        if not participant.is_open_to(self.seat):
            return Row(participant, is_mine)
        own = Derived(character.sheet(self.book))
        condition, is_fight = Condition(own), self.scene.is_fight
        notes = [f"{each.name} {each.count}" for each in condition.conditions if each.count]
        notes += [riding_note(own.mount)] if own.mount else []
        usual = {"first-round", *STATES.values()}
        for key in (*sorted(own.sheet.states - usual), *participant.granted):
            situation = states.situation_of(key, self.book)
            choice = key.partition(":")[2]
            notes.append(situation.source or situation.name.replace("{choice}", choice))
        defense = own.combat_defense if is_fight else own.intrigue_defense
        track = condition.health if is_fight else condition.composure
        return Row(participant, is_mine, own, defense.value, track, tuple(notes))
