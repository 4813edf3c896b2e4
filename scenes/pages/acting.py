"""What one participant can do now."""

from dataclasses import dataclass, replace
from functools import cached_property, partial

from campaigns.models import Seat
from campaigns.words import counted
from characters.pages.rollables import Rollable, Rollables
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import turns_and_criticals
from rules.sifrp.rolling.plans import Plan
from scenes.models import Participant
from scenes.services import holds, moves, sides, turns


@dataclass(frozen=True)
class Option:
    move: Move
    actions: int
    note: str  # What it does, or what stands in its way.
    is_barred: bool


class Acting:
    def __init__(self, me: Participant, own: Derived, among: list[Participant], seat: Seat) -> None:
        self.me, self.own, self.among, self.seat = me, own, among, seat
        self.held = holds.held_by(me)
        self.actions_left = turns.actions_left(me, own)
        self.is_due = me.has_turn or me.initiative is None
        self.initiative_special_test = turns_and_criticals.INITIATIVE[me.scene.kind]

    @cached_property
    def targets(self) -> list[Participant]:
        """Foes first."""
        others = (each for each in self.among if each != self.me and not each.is_out)
        return sorted(others, key=self.me.is_allied_with)

    @cached_property
    def target(self) -> Participant | None:
        return sides.current_target(self.me, self.among)

    @cached_property
    def unanswered(self) -> str:
        return turns.unanswered(self.me)

    def blows(self) -> list[Rollable]:
        me = self.me
        rollables = Rollables(
            self.own, partial(Plan, disposition=me.disposition, granted=me.granted)
        )
        if not me.scene.is_fight:
            return rollables.techniques
        return [self._unless_tied(each) for each in rollables.attacks]

    @cached_property
    def pressing(self) -> list[Option]:
        """A hold calls for these, so they come before the weapons."""
        return [self._option(each) for each in self._moves if each.during or each.holding]

    @cached_property
    def options(self) -> list[Option]:
        return [self._option(each) for each in self._moves if not (each.during or each.holding)]

    @cached_property
    def _moves(self) -> list[Move]:
        """Before initiative, only what takes its place."""
        before_initiative = self.me.initiative is None
        return [
            move
            for move in self.own.sheet.book.moves.values()
            if move.scene == self.me.scene.kind
            and (move.grants_to == "allies") == before_initiative
            and moves.is_called_for(self.me, move, self.held)
        ]

    def _option(self, move: Move) -> Option:
        cost = turns_and_criticals.cost_of_move(self.own, move)
        obstacle = moves.obstacle(self.me, self.own, move)
        is_barred = bool(
            obstacle or self.unanswered or turns.why_not(self.me, self.own, cost, self.seat)
        )
        summary = move.summary.replace("{movement}", counted(self.own.movement.value, "yard"))
        summary = summary.replace("{sprint}", counted(self.own.sprint.value, "yard"))
        return Option(move, cost, obstacle or summary, is_barred)

    def _unless_tied(self, attack: Rollable) -> Rollable:
        tied = holds.ties(self.held, attack.key.removeprefix("attack:"), self.own.sheet.book)
        return replace(attack, pool="", note=tied) if tied else attack
