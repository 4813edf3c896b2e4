"""Who rolls Battle now, against what, and how the log tells it."""

from dataclasses import dataclass, replace
from functools import cached_property

from battles.events import InBattle
from battles.models import Commander, KnightBattle, Rank
from battles.pendragon.events import BattleRolled
from battles.pendragon.state import State, Step
from campaigns import ledger
from campaigns.models import Seat
from campaigns.services.log import record
from dice.core.d20 import D20, Grade, Rolled
from dice.core.source import Dice
from dice.core.tests import Line
from dice.core.typed import are_real
from dice.records import D20Record
from knights.models import Knight
from knights.services import melee, privacy
from rules.pendragon import rolling
from rules.pendragon.battle import raids
from rules.pendragon.battle.rounds import BATTLE
from rules.pendragon.battle.tables import Modifier

RANKS = {
    Step.ARMY: Rank.ARMY,
    Step.BATTALION: Rank.BATTALION,
    **dict.fromkeys((Step.LEADER, Step.ORDER, Step.FOLLOWERS, Step.RAID), Rank.UNIT),
}


@dataclass(frozen=True)
class Acting:
    """The commander whose step it is."""

    state: State
    commander: Commander
    knight: Knight | None  # Without one, the commander's own value is rolled.

    def __str__(self) -> str:
        """Commanding does not reveal a hidden knight."""
        is_named = self.knight and self.knight.is_known
        return str(self.knight) if is_named else f"The {str(self.commander).lower()}"

    @property
    def player(self) -> Seat | None:
        return self.knight.player if self.knight and self.knight.is_open else None

    def is_run_by(self, seat: Seat) -> bool:
        return seat.is_narrator or self.player == seat

    @cached_property
    def test(self) -> D20:
        return self._test()

    def roll(self, dice: Dice) -> Rolled:
        return privacy.without_reasons(self.test, self._test(as_known=True)).roll(dice)

    def log(
        self, rolled: Rolled, told: str, dice: Dice, by: Seat, theirs: Rolled | None = None
    ) -> None:
        """Of a knight whose sheet is not open, players read only what came of it."""
        knight, verdict = self.knight, rolled.against(theirs) if theirs else ""
        if knight and rolled.grade == Grade.CRITICAL:
            note_critical(self.state.battle, knight, BATTLE, by)
        if not knight:
            rolled = replace(rolled, test=replace(rolled.test, name=f"{self.commander}’s Battle"))
        payload = BattleRolled(
            stat=BATTLE,
            roll=D20Record.of(rolled),
            theirs=D20Record.of(theirs) if theirs else None,
            verdict=verdict,
            told=told,
            real_dice=are_real(dice),
        )
        text = f"{self} rolls Battle: {(verdict or rolled.grade).lower()}. {told}".strip()
        if knight and not knight.is_open:
            record(by, InBattle(), text)
        record(by, payload, text, subject=knight, for_player=True)

    def _test(self, *, as_known: bool = False) -> D20:
        value = self.commander.value
        test = D20("Battle", value, (Line(str(value), "Battle"),))
        if self.knight:
            fighter = melee.fighter(self.knight, self.state.book)
            sheet = (melee.as_known(self.knight, fighter) if as_known else fighter).sheet
            test = rolling.prepare(sheet, fighter.stat(BATTLE))
        for each in _modifiers(self.state):
            test = test.plus(each.modifier, each.name.lower())
        return test


def acting(state: State) -> Acting | None:
    if not (rank := RANKS.get(state.step)):
        return None
    commander = state.commanders[rank]
    return Acting(state, commander, _in_command(state, commander))


def raiders(state: State) -> D20:
    value, size = state.battle.raiders_battle, state.tables.raids[state.battle.size]
    test = D20("Raiders’ Battle", value, (Line(str(value), "Battle"),))
    test = test.plus(size.modifier, size.name.lower())
    for each in _strength(state):
        test = test.plus(-each.modifier, each.name.lower())
    return test


def defenders(state: State) -> dict[str, int]:
    battle, named = state.battle, sum(each.can_fight for each in state.unit)
    return {"knights": named + battle.other_knights, "kin": battle.kin, "levy": battle.levy}


def note_critical(battle: KnightBattle, knight: Knight, key: str, by: Seat) -> None:
    """With its round, so that undoing one critical leaves another."""
    ledger.put(battle, f"critical:{knight.pk} {battle.round} {key}", True, by=by)


def _in_command(state: State, commander: Commander) -> Knight | None:
    """The best Battle at the front stands in for a unit leader who is down or at the rear."""
    if not commander.knight_id:
        return None
    knight = state.knights[commander.knight_id]
    is_able = knight.in_play and not melee.fighter(knight, state.book).is_unconscious
    if commander.rank != Rank.UNIT:
        return knight if is_able else None
    own = (each for each in state.unit if each.knight == knight and each.is_present)
    if is_able and all(each.is_at_the_front for each in own):
        return knight
    front = (each for each in state.unit if each.is_at_the_front)
    best = max(front, key=lambda each: each.fighter.stat(BATTLE).value, default=None)
    return best.knight if best else None


def _modifiers(state: State) -> list[Modifier]:
    battle, tables = state.battle, state.tables
    if battle.is_raid:
        return _strength(state)
    if state.step == Step.ARMY:
        return [tables.odds[battle.odds], tables.ground[battle.ground]]
    if state.round and state.round.event:
        return [tables.events[state.round.event]]
    return state.from_commander(Rank.ARMY)


def _strength(state: State) -> list[Modifier]:
    row = raids.strength(state.tables, state.tables.raids[state.battle.size], defenders(state))
    return [row] if row else []
