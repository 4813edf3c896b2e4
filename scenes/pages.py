"""The scene as one seat sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Seat, State
from campaigns.reading import fetch
from characters.models import Character
from characters.pages.condition import Condition, Track
from characters.pages.rollables import Rollable, Rollables
from rules.entries import Entry
from rules.sifrp import harm, scenes, states, wear
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.derived import Derived
from rules.store import rulebook
from scenes.models import Blow, Participant, Scene
from scenes.services import holds, mistakes, moves, turns
from scenes.services.common import on_stage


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
class Option:
    move: Move
    actions: int
    barred: str

    @property
    def is_pressing(self) -> bool:
        """A hold calls for it, so it comes before the weapons."""
        return bool(self.move.during or self.move.holding)


class ScenePage:
    def __init__(self, scene: Scene, seat: Seat, acting: UUID | None) -> None:
        self.scene, self.seat, self.acting = scene, seat, acting
        self.book = rulebook(seat.campaign)
        belongings = (f"character__{each}" for each in ("qualities", "items", "adjustments"))
        everyone = on_stage().filter(scene=scene).select_related("victor__character")
        self.rows = [self._row(each) for each in everyone.prefetch_related(*belongings)]

    @cached_property
    def current(self) -> Row | None:
        return next((row for row in self.rows if row.participant.has_turn), None)

    @cached_property
    def mine(self) -> list[Row]:
        return [row for row in self.rows if row.is_mine and not row.participant.is_out]

    @cached_property
    def actor(self) -> Row | None:
        """The one asked for, else whichever of this seat's is due, else their first."""
        asked = (row for row in self.mine if row.participant.pk == self.acting)
        due = (
            row
            for row in self.mine
            if row.participant.has_turn or row.participant.initiative is None
        )
        return next(asked, None) or next(due, None) or next(iter(self.mine), None)

    @cached_property
    def targets(self) -> list[Participant]:
        """Foes first."""
        assert self.actor
        me = self.actor.participant
        others = (row.participant for row in self.rows if not row.participant.is_out)
        return sorted((each for each in others if each != me), key=me.is_allied_with)

    @cached_property
    def actions_left(self) -> int:
        assert self.actor
        return turns.actions_left(self.actor.participant, self.seat)

    @property
    def initiative_deed(self) -> str:
        return scenes.INITIATIVE[self.scene.kind]

    @property
    def awaits_initiative(self) -> bool:
        return any(
            row.participant.initiative is None and not row.participant.is_out for row in self.rows
        )

    @cached_property
    def can_go_back(self) -> bool:
        return self.seat.is_narrator and mistakes.has_ended_a_turn(self.scene)

    @cached_property
    def why_not_back(self) -> str:
        return mistakes.why_not_back(self.scene)

    def blows(self) -> list[Rollable]:
        assert self.actor
        assert self.actor.own
        rollables = Rollables(self.actor.own)
        return rollables.attacks if self.scene.is_fight else rollables.techniques

    @cached_property
    def options(self) -> list[Option]:
        return list(self._options())

    @cached_property
    def pressing(self) -> list[Option]:
        return [each for each in self.options if each.is_pressing]

    def _options(self) -> Iterator[Option]:
        assert self.actor
        assert self.actor.own
        participant = self.actor.participant
        grips = list(holds.grips(participant, [row.participant for row in self.rows]))
        for move in self.book.moves.values():
            if not moves.is_called_for(participant, move, grips):
                continue
            if move.scene == self.scene.kind and (move.boon_to == "allies") == (
                participant.initiative is None
            ):
                cost = scenes.cost_of_move(self.actor.own, move)
                yield Option(move, cost, moves.why_not(participant, move, self.seat))

    def waiting(self) -> Iterator[dict[str, Any]]:
        rows = {row.participant.pk: row for row in self.rows}
        for blow in Blow.objects.filter(target__scene=self.scene, is_answered=False):
            source, target = rows[blow.source_id].participant, rows[blow.target_id]
            yield {"blow": blow, "source": source, "target": target, **self._answers(blow, target)}

    def _answers(self, blow: Blow, target: Row) -> dict[str, Any]:
        if not target.own:
            return {}
        if blow.kind == Blow.Kind.FUMBLE:
            return {"stroke": scenes.fumble(self.book, blow.amount, "")}
        condition = "injuries" if blow.kind == Blow.Kind.DAMAGE else "frustration"
        named: dict[str, Entry] = {**self.book.situations, **self.book.holds}
        marks = [
            f"Shattering {count}" if key == wear.DENTED else key
            for key, count in blow.marks.items()
        ]
        return {
            "softenings": harm.softenings(target.own.sheet, blow.amount, condition),
            "besides": [named[key].name.lower() if key in named else key for key in marks],
        }

    def _row(self, participant: Participant) -> Row:
        character = participant.character
        is_mine = character.is_run_by(self.seat)
        if not participant.is_open_to(self.seat):
            return Row(participant, is_mine)
        own = Derived(character.sheet(self.book))
        condition, is_fight = Condition(own), self.scene.is_fight
        notes = [f"{each.name} {each.count}" for each in condition.conditions if each.count]
        usual = {"first-round", *scenes.STATES.values()}
        for key in (*sorted(own.sheet.states - usual), *participant.boons):
            situation = states.situation_of(key, self.book)
            notes.append(
                situation.source or situation.name.replace("{choice}", key.partition(":")[2])
            )
        defense = own.combat_defense if is_fight else own.intrigue_defense
        track = condition.health if is_fight else condition.composure
        return Row(participant, is_mine, own, defense.value, track, tuple(notes))


def castable(seat: Seat) -> QuerySet[Character]:
    """Those who could be brought on."""
    here = on_stage().filter(scene__campaign=seat.campaign_id, is_out=False).values("character")
    in_play = Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return in_play.exclude(pk__in=here)


def _open_in(campaign: UUID) -> QuerySet[Scene]:
    return Scene.objects.filter(campaign=campaign, is_open=True)


def banner(seat: Seat) -> dict[str, Any]:
    scene = next(iter(fetch(_open_in, seat.campaign_id)), None)
    if not scene:
        return {}
    mine = scene.participants.filter(character__player=None if seat.is_narrator else seat)
    due = Q(has_turn=True) | Q(initiative=None, is_out=False) | Q(blows__is_answered=False)
    return {"open_scene": scene, "is_due": mine.filter(due).exists()}
