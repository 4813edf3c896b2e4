"""From the commanders' rolls to the end of each round."""

from dataclasses import asdict

from battles.access import MOVED_ON
from battles.events import InBattle
from battles.models import BattleRound, Encounter, KnightBattle
from battles.pendragon import commanders, exchanges
from battles.pendragon.access import playing, relies_on_the_round
from battles.pendragon.commanders import Acting
from battles.pendragon.events import FoesMet, TableRolled
from battles.pendragon.state import State, Step
from campaigns import ledger
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import counted, listed
from dice.core.d20 import WINS, Verdict
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from dice.records import RollRecord
from rules.pendragon import gear
from rules.pendragon.battle import foes, missiles, rounds, wording
from rules.pendragon.battle.rounds import Order

WON, LOST, DRAWN = "won", "lost", "drawn"


def roll(
    battle: KnightBattle,
    *,
    seen: str | None = None,
    length: int | None = None,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """Whichever Battle roll is due. `length` is the army commander's secret number of rounds."""
    with playing(battle, by, seen) as state:
        who = _whose_step(state, by)
        if state.step == Step.ORDER:
            raise Refusal(MOVED_ON)
        if state.step == Step.ARMY and length is not None:
            _plan(who, length, by)
        _roll(who, dice, by)
        go_on(state, by, for_the_rest(dice))


def give_order(
    battle: KnightBattle, order: Order, *, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    with playing(battle, by, seen) as state:
        _whose_step(state, by)
        if state.step != Step.ORDER or order not in state.orders:
            raise Refusal("The unit leader’s roll does not allow that in this round.")
        relies_on_the_round(state, by)
        _carry_out(state, order, dice, by)
        go_on(state, by, dice)


def next_round(
    battle: KnightBattle, *, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    with playing(battle, by, seen) as state:
        if state.step != Step.PAUSE:
            raise Refusal("This round is not over yet.")
        if not state.has_rounds_left:
            raise Refusal(f"That was the last round. End the {battle.kind}.")
        relies_on_the_round(state, by)
        thrown, event, retreat = rounds.roll_event(state.tables, dice)
        _add_round(battle, by, event=event.slug, retreat=retreat.slug if retreat else "")
        modifier = f" ({event.modifier:+})" if event.modifier else ""
        text = f"Round {battle.round}. {event}{modifier}."
        rolled = RollRecord.of_throw("Event", thrown, str(thrown.total))
        record(by, TableRolled(rolls=(rolled,)), f"{text} {retreat}." if retreat else text)
        go_on(state, by, dice)


def go_on(state: State, by: Seat, dice: Dice) -> None:
    """Makes the rolls that no player has to make, up to the next choice."""
    while (who := commanders.acting(state := state.afresh())) and not who.player:
        if state.step in (Step.ORDER, Step.RAID):
            return
        _roll(who, dice, by)


def _whose_step(state: State, by: Seat) -> Acting:
    if not (who := commanders.acting(state)):
        raise Refusal(MOVED_ON)
    if not who.is_run_by(by):
        raise Refusal(f"That is for the {str(who.commander).lower()} to do.")
    return who


def _plan(who: Acting, length: int, by: Seat) -> None:
    battle = who.state.battle
    battle.our_rounds, battle.edits = length, battle.edits + 1
    ledger.save(battle, by=by)
    text = f"{who} plans to fight for {counted(length, 'round')}."
    record(by, InBattle(), text, subject=who.knight, for_player=True, audience=Audience.PRIVATE)


def _roll(who: Acting, dice: Dice, by: Seat) -> None:
    relies_on_the_round(who.state, by)
    STEPS[who.state.step](who, dice, by)


def _command(who: Acting, dice: Dice, by: Seat) -> None:
    state, rolled = who.state, who.roll(dice)
    row = state.tables.commanders[rolled.grade.lower()]
    ledger.put(who.commander, "grade", row.slug, by=by)
    whose = "First-round rolls" if state.step == Step.ARMY else "The knights’ first-round rolls"
    effect = f"have {row.modifier:+}" if row.modifier else "are not changed"
    who.log(rolled, f"{whose} {effect}.", dice, by)
    if state.step == Step.BATTALION:
        _add_round(state.battle, by)
        _volley(state.afresh(), for_the_rest(dice), by)
        _carry_out(state.afresh(), Order.CHARGE, for_the_rest(dice), by)


def _lead(who: Acting, dice: Dice, by: Seat) -> None:
    state, rolled = who.state, who.roll(dice)
    assert state.round
    ledger.put(state.round, "leader", rolled.grade.lower(), by=by)
    orders, modifier = state.orders, state.tables.leader[state.round.leader].modifier
    told = f"The unit {'can' if len(orders) > 1 else 'must'} {listed(orders, 'or')}."
    who.log(rolled, f"{told} The knights have {modifier:+}." if modifier else told, dice, by)
    if len(orders) == 1:
        _carry_out(state, orders[0], for_the_rest(dice), by)


def _followers(who: Acting, dice: Dice, by: Seat) -> None:
    state, rolled = who.state, who.roll(dice)
    assert state.round
    fate = state.tables.followers[rolled.grade.lower()]
    losses = rounds.losses(state.followers, fate)
    state.round.fate, state.round.losses = fate.slug, asdict(losses)
    ledger.save(state.round, by=by)
    who.log(rolled, wording.of_followers(losses, fate), dice, by)


def _defend(who: Acting, dice: Dice, by: Seat) -> None:
    state, rolled = who.state, who.roll(dice)
    theirs = commanders.raiders(state).roll(for_the_rest(dice))
    verdict = rolled.against(theirs)
    is_drawn = verdict in (Verdict.TIE, Verdict.NEITHER)
    result = WON if verdict in WINS else DRAWN if is_drawn else LOST
    _add_round(state.battle, by, leader=result)
    who.log(rolled, f"Event {state.battle.round} of the raid is {result}.", dice, by, theirs)


STEPS = {
    Step.ARMY: _command,
    Step.BATTALION: _command,
    Step.LEADER: _lead,
    Step.FOLLOWERS: _followers,
    Step.RAID: _defend,
}


def _add_round(battle: KnightBattle, by: Seat, **fields: str) -> None:
    ledger.put(battle, "round", battle.round + 1, by=by)
    ledger.save(BattleRound(battle=battle, number=battle.round, **fields), by=by)


def _volley(state: State, dice: Dice, by: Seat) -> None:
    book = state.book
    if not (foe := book.foes.get(state.battle.shooters)) or not missiles.missile_of(foe, book):
        return
    for member in (each for each in state.unit if each.is_at_the_front):
        horse = None
        if mount := member.fighter.horse:
            ridden = (e for e in member.knight.belongings.all() if gear.mount_of(e, book) == mount)
            horse = gear.horse_of(next(ridden), book) or book.horses["charger"]
        exchange = missiles.shoot(foe, member.fighter, horse, dice)
        exchanges.enter(state, member, foe, exchange, by)


def _carry_out(state: State, order: Order, dice: Dice, by: Seat) -> None:
    """Each knight at the front meets a foe, unless the unit withdraws."""
    assert state.round
    ledger.put(state.round, "order", order, by=by)
    said, is_secret = [wording.of_order(order, state.round.number)], False
    for member in (each for each in state.unit if each.is_present):
        encounter = Encounter(round=state.round, member=member.row)
        if member.is_at_the_front and order != Order.WITHDRAW:
            foe = foes.roll_foe(state.battle.enemy, state.book, dice)
            encounter.foe, is_secret = foe.slug, is_secret or foe.is_secret
            said.append(f"{member.knight} against {foe}.")
        else:
            encounter.result = foes.DISENGAGED if member.is_at_the_front else foes.REAR
            ledger.put(member.row, "is_unhorsed", False, by=by)
        ledger.save(encounter, by=by)
    record(by, FoesMet(unnamed=said[0] if is_secret else ""), " ".join(said))
