"""The fighting stops, and each unit rolls for its survivors. Nothing reaches a house yet."""

from dataclasses import dataclass
from functools import cached_property

from battles.ending.events import SurvivorsRolled
from battles.models import Battle, BattleUnit, Combatant, Host, Step
from battles.models.battle import NOT_UNDER_WAY
from battles.orders import secrets
from battles.people import hooks
from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.plain import Thrown, throw
from dice.core.source import Dice, fair
from dice.records import RollRecord
from houses.models import HouseHolding
from houses.services.battles import survivors_record
from rules.sifrp.catalog.actions import BattleOutcome
from rules.sifrp.catalog.holdings import Training
from rules.sifrp.houses import survivors as rules
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook


@dataclass
class Survivors:
    """What a unit's die comes to."""

    row: BattleUnit
    book: Rulebook

    @property
    def outcome(self) -> BattleOutcome:
        return self.book.battle_outcomes[self.row.state]

    @cached_property
    def thrown(self) -> Thrown:
        die = self.row.survivors_die
        assert die
        return throw(rules.survivors_roll(self.row.times_disorganized), lambda sides: die)

    def training_after(self, before: Training) -> Training | None:
        return rules.training_after(before, self.outcome, self.thrown.total, self.book)

    @property
    def before(self) -> Training:
        return self.book.trainings[self.row.training]

    @property
    def has_improved(self) -> bool:
        after = self.training_after(self.before)
        return bool(after and after.xp > self.before.xp)

    @property
    def why_destroyed(self) -> str:
        return rules.why_destroyed(self.before, self.outcome, self.thrown.total, self.book)

    @cached_property
    def record(self) -> RollRecord:
        after = self.training_after(self.before)
        return survivors_record(self.row.name, self.outcome, self.thrown, self.before, after)


def of_battle(battle: Battle, book: Rulebook) -> list[Survivors]:
    rolled = BattleUnit.objects.filter(host__battle=battle, survivors_die__isnull=False)
    return [Survivors(each, book) for each in rolled.select_related("house")]


@one_action()
def stop(battle: Battle, winner: int | None, *, by: Seat, dice: Dice = fair) -> None:
    """`winner` is a host's place."""
    lock(by)
    battle.refresh_from_db()
    if battle.is_fought or battle.step == Step.SETUP:
        raise Refusal("The fighting is over." if battle.is_fought else "The battle has not begun.")
    book, both = rulebook(by.campaign), list(battle.hosts.all())
    with battle.in_the_log():
        hooks.end(battle, by=by)
        battle.refresh_from_db()
        battle.step, battle.winner = Step.SURVIVORS, winner
        text = f"The fighting ends. {verdict(both, winner)}"
        battle.stop = record(by, SurvivorsRolled(), text, scene_part=ScenePart.RESULT)
        ledger.save(battle, by=by)
        for each in Combatant.objects.filter(host__battle=battle, was_attached=True):
            ledger.relies_on(each, "was_attached", by=by)
        closed = secrets.closed_survivors(battle)
        for host in both:
            rolled = [_roll(each, book, by, dice) for each in host.units.filter(cadre_of=None)]
            secret = [e for e in rolled if e.row.is_hidden or str(e.row.pk) in closed]
            _tell(host, [each for each in rolled if each not in secret], Audience.PUBLIC, by)
            _tell(host, secret, Audience.SECRET, by)


@one_action()
def set_winner(battle: Battle, winner: int | None, *, by: Seat) -> None:
    """The dice stay as they fell."""
    open_survivors(battle, by)
    if winner != battle.winner:
        ledger.put(battle, "winner", winner, by=by)
        text = f"The Narrator corrects the outcome. {verdict(list(battle.hosts.all()), winner)}"
        with battle.in_the_log():
            record(by, SurvivorsRolled(), text, scene_part=ScenePart.RESULT, follows=battle.stop)


def open_survivors(battle: Battle, by: Seat) -> None:
    lock(by)
    battle.refresh_from_db()
    if battle.step == Step.ENDED:
        raise Refusal("The result of this battle is already recorded.")
    if battle.step != Step.SURVIVORS:
        raise Refusal("End the fighting first.")


def why_not_hand_over(holding: HouseHolding) -> str:
    """The receiver gets a copy, which the battle's result would not reach."""
    rows = BattleUnit.objects.filter(
        host__battle__campaign=holding.house.campaign_id, holding_key=holding.pk
    )
    row = rows.exclude(host__battle__step__in=NOT_UNDER_WAY).first()
    return f"{row} is in a battle. Record the result of “{row.host.battle}” first." if row else ""


def verdict(both: list[Host], winner: int | None) -> str:
    return "Neither side wins." if winner is None else f"Victory goes to {both[winner]}."


def _roll(row: BattleUnit, book: Rulebook, by: Seat, dice: Dice) -> Survivors:
    # Undoing any order that touched the unit must take this roll back too.
    ledger.relies_on(row, "state", "damage", "times_disorganized", "has_left", "is_hidden", by=by)
    [die] = throw(rules.survivors_roll(row.times_disorganized), dice).dice
    ledger.put(row, "survivors_die", die.face, by=by)
    return Survivors(row, book)


def _tell(host: Host, rolled: list[Survivors], audience: Audience, by: Seat) -> None:
    if rolled:
        payload = SurvivorsRolled(rolls=tuple(each.record for each in rolled))
        record(by, payload, f"Survivors are rolled for {host}.", audience=audience)
