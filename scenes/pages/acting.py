"""What one participant can do now."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial

from django.db.models import prefetch_related_objects

from campaigns.models import Seat
from campaigns.text import alphabetical
from campaigns.words import counted
from characters.alliances import Alliance
from characters.pages.condition import Condition, Track
from characters.pages.rollables import Rollable, Rollables
from dice.core.pools import Pool
from houses.models import House
from rules.sifrp.catalog.scenes import Move
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Place, Sheet
from rules.sifrp.combat import damage
from rules.sifrp.combat.dispositions import Feeling
from rules.sifrp.combat.turns import INITIATIVE, cost_of_move
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import AT_THE_HORSE, Plan, prepare
from rules.sifrp.rolling.pools import Forbidden
from rules.sifrp.rolling.special_tests import known_to
from scenes.models import LastingDisposition, Participant
from scenes.pages.riders import Mounting, mountings
from scenes.services import dispositions, holds, moves, sides, turns
from scenes.services.allies import Allies
from scenes.services.rolling import before_roll
from scenes.services.rolling.acts import Act

COMMON_WEAPONS, COMMON_TECHNIQUES = 2, 3  # So many fit on a phone, with the foes and End turn.
AGAINST_RIDER = {AT_THE_HORSE: "Attack the horse", "polearm-unhorse": "Pull the rider down"}


@dataclass(frozen=True)
class Attack:
    """A weapon or a technique, against the current target."""

    key: str
    name: str
    pool: str  # Empty if it cannot be used.
    note: str
    chance: Fraction | None = None
    strength: int = 0  # Damage or Influence, for each degree.
    wins: str = ""  # What winning with a technique brings.
    why_not: str = ""  # Why the turn does not allow it now.
    option: str = ""  # The roll option that makes it a special attack.


@dataclass(frozen=True)
class Option:
    move: Move
    actions: int
    note: str  # What it does, or what stands in its way.
    is_barred: bool


@dataclass(frozen=True)
class Toward:
    """An NPC's disposition toward one of the party."""

    other: Participant
    now: str
    usual: str


class Acting:
    def __init__(self, me: Participant, own: Derived, among: list[Participant], seat: Seat) -> None:
        self.me, self.own, self.among, self.seat = me, own, among, seat
        self.held = holds.held_by(me)
        prefetch_related_objects([me], "readings")
        self.actions_left = turns.actions_left(me, own)
        self.initiative_special_test = INITIATIVE[me.scene.kind]

    @cached_property
    def track(self) -> Track:
        condition = Condition(self.own)
        return condition.health if self.me.scene.is_fight else condition.composure

    @cached_property
    def foes(self) -> list[Participant]:
        return sides.foes(self.me, self.among)

    @cached_property
    def ally(self) -> Participant | None:
        """Whom the roll panel offers first for an action that helps."""
        return next(iter(sides.allies(self.me, self.among)), None)

    @cached_property
    def target(self) -> Participant | None:
        return sides.current_target(self.me, self.among)

    @property
    def disposition(self) -> str:
        return self.me.disposition_toward(self.target)

    @cached_property
    def toward(self) -> list[Toward]:
        """Empty for a player's character, who has one disposition toward everyone."""
        if not (others := list(filter(self.me.remembers, self.among))):
            return []
        own = self.me.character_id
        usual = dispositions.today(LastingDisposition.objects.filter(holder=own), self.seat)
        return [
            Toward(
                each,
                self.me.disposition_toward(each),
                usual.get((own, each.character_id), Feeling()).disposition,
            )
            for each in sorted(others, key=alphabetical)
        ]

    @cached_property
    def alliances(self) -> list[tuple[House, Alliance]]:
        """The allied houses whose members are here, and why each is allied."""
        allies, house = Allies(self.among, self.seat), self.me.character.house_id
        found = (allies.between(self.me, each) for each in self.among)
        return [(each.ally_of(house), each) for each in dict.fromkeys(found) if each and house]

    @property
    def meets_others(self) -> bool:
        """Anyone who is not in `toward`."""
        return len(self.among) > len(self.toward) + 1

    @cached_property
    def unanswered(self) -> str:
        return turns.unanswered(self.me)

    @cached_property
    def attacks(self) -> list[Attack]:
        """Or techniques. The common ones come first."""
        me = self.me
        rollables = Rollables(
            self.own, partial(Plan, disposition=self.disposition, granted=me.granted)
        )
        if me.scene.is_fight:
            return [self._attack(each) for each in rollables.attacks]
        return [self._attack(each) for each in sorted(rollables.techniques, key=self._weakness)]

    @cached_property
    def common_attacks(self) -> list[Attack]:
        """The weapons in hand, or else the first attack. In an intrigue, the best techniques."""
        if not self.me.scene.is_fight:
            return self.attacks[:COMMON_TECHNIQUES]
        in_hand = {
            f"attack:{arm.key}"
            for arm in self.own.arms
            if arm.possession.place == Place.READY and not arm.weapon.innate
        }
        ready = [each for each in self.attacks if each.key in in_hand]
        # A weapon's main attack comes before a throw.
        ready.sort(key=lambda each: (not each.key.endswith("/0"), -each.strength))
        return ready[:COMMON_WEAPONS] or self.attacks[:1]

    @property
    def other_attacks(self) -> list[Attack]:
        return [each for each in self.attacks if each not in self.common_attacks]

    @cached_property
    def against_rider(self) -> list[Attack]:
        """Against a mounted target: the best weapon for each of the two ways to unhorse them."""
        rider, found = self._target_sheet, []
        if not (self.me.scene.is_fight and rider and rider.is_mounted):
            return []
        usable = [each for each in (*self.common_attacks, *self.other_attacks) if each.pool]
        for option, name in AGAINST_RIDER.items():
            tried = (self._attack(Rollable(e.key, e.name, Pool(1)), option) for e in usable)
            if best := next((each for each in tried if each.pool), None):
                note = f"With {best.name}" + ". Takes 2 actions" * (option != AT_THE_HORSE)
                found.append(replace(best, name=name, note=note, option=option))
        return found

    @cached_property
    def mountings(self) -> list[Mounting]:
        return list(mountings(self.me, self.own, self.seat))

    @property
    def why_no_attack(self) -> str:
        return self.unanswered or next((each.why_not for each in self.attacks if each.pool), "")

    @cached_property
    def pressing(self) -> list[Option]:
        """A hold, a fall or the start of the scene calls for these, so they come first."""
        return [self._option(each) for each in self._moves if self._is_pressing(each)]

    @cached_property
    def common_options(self) -> list[Option]:
        return [self._option(each) for each in self._moves if each.is_common]

    @cached_property
    def other_options(self) -> list[Option]:
        rest = (each for each in self._moves if not (each.is_common or self._is_pressing(each)))
        return [self._option(each) for each in rest]

    def _is_pressing(self, move: Move) -> bool:
        ends_a_state = move.ends in self.own.sheet.states
        return bool(move.during or move.holding or ends_a_state or move.grants_to == "allies")

    @cached_property
    def _moves(self) -> list[Move]:
        """Before initiative, only what takes its place."""
        before_initiative, known = self.me.initiative is None, known_to(self.own.sheet)
        return [
            move
            for move in self.own.sheet.book.moves.values()
            if move.scene == self.me.scene.kind
            and (move.grants_to == "allies") == before_initiative
            and moves.is_called_for(self.me, move, self.held)
            and (not move.special_test or move.special_test in known)
        ]

    def _option(self, move: Move) -> Option:
        cost = cost_of_move(self.own, move)
        obstacle = moves.obstacle(self.me, self.own, move)
        is_barred = bool(
            obstacle or self.unanswered or turns.why_not(self.me, self.own, cost, self.seat)
        )
        if move.grants_to == "target" and not self.ally:
            obstacle, is_barred = "Needs an ally on the same side.", True
        summary = move.summary.replace("{movement}", counted(self.own.movement.value, "yard"))
        summary = summary.replace("{sprint}", counted(self.own.sprint.value, "yard"))
        if move.travels and cost > move.actions:
            summary += " The horse is hard to control."
        return Option(move, cost, obstacle or summary, is_barred)

    def _attack(self, rollable: Rollable, option: str = "") -> Attack:
        key, book = rollable.key, self.own.sheet.book
        shown = Attack(key, rollable.name, "", rollable.note)
        if tied := holds.ties(self.held, key.removeprefix("attack:"), book):
            return replace(shown, note=tied)
        if not rollable.pool:
            return shown
        try:
            bare = prepare(self.own, Plan(key), opponent=self._target_sheet)
            prepared = bare.but(before_roll.in_scene(Act(self.me, self.target, bare)))
            if option:
                prepared = prepared.but(prepared.plan.ticking(option, 1))
        except Forbidden as refusal:
            return replace(shown, note=refusal.reason)
        if option and all(each.key != option for each in roll_options.offered(prepared)):
            return shown
        # The odds would give a hidden foe's Defense away.
        is_known = self.seat.is_narrator or not prepared.hides_number
        difficulty = prepared.difficulty if is_known else None
        technique, strength = prepared.setup.technique, damage.strength(prepared)
        if technique and strength:
            shown = replace(shown, note=f"Each degree lowers Composure by {strength.value}")
        return replace(
            shown,
            pool=str(prepared.test.pool),
            chance=None if difficulty is None else prepared.test.success(difficulty),
            strength=strength.value if strength else 0,
            wins=technique.summary if technique else "",
            why_not=before_roll.why_no_blow(Act(self.me, self.target, prepared), self.seat),
        )

    @cached_property
    def _target_sheet(self) -> Sheet | None:
        return self.target.character.sheet(self.own.sheet.book) if self.target else None

    def _weakness(self, technique: Rollable) -> tuple[int, int]:
        """By the sheet alone, so that the list stays still when the target changes."""
        sheet = self.own.sheet
        entry = sheet.book.techniques[technique.key.removeprefix("technique:")]
        return -sheet.rank(entry.specialty), -sheet.rank(entry.influence)
