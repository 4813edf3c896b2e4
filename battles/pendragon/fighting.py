"""A knight's exchange of blows in a round, and going to and from the rear."""

from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from battles.access import MOVED_ON
from battles.events import InBattle
from battles.models import Encounter, KnightBattle
from battles.pendragon import exchanges, rounds
from battles.pendragon.access import playing
from battles.pendragon.events import FoesMet
from battles.pendragon.state import Member, State, Step
from campaigns import ledger
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from rules.pendragon.battle import foes
from rules.pendragon.battle.foes import Way
from rules.pendragon.battle.rounds import Order
from rules.pendragon.catalog import Foe
from rules.pendragon.combat.exchange import resolve
from rules.pendragon.combat.fighters import Declared


@dataclass(frozen=True)
class Duel:
    """A knight and a foe who have yet to fight in this round."""

    state: State
    member: Member
    encounter: Encounter

    @property
    def foe(self) -> Foe:
        return self.state.book.foes[self.encounter.foe]

    @cached_property
    def theirs(self) -> Declared:
        is_first = self.state.battle.round == 1
        return foes.declared_by(self.foe, self.member.fighter, is_first_charge=is_first)

    @property
    def their_way(self) -> Way:
        return Way(self.theirs)

    @cached_property
    def ways(self) -> list[Way]:
        modifier = sum(each.modifier for each in self.state.to_the_knights)
        may_charge = bool(self.state.round and self.state.round.order == Order.CHARGE)
        modifier += self.encounter.modifier
        return foes.ways(self.member.fighter, may_charge=may_charge, modifier=modifier)

    @property
    def usual(self) -> Way:
        return foes.usual_way(self.ways, self.member.row.way)

    @property
    def moment(self) -> str:
        """All that the Narrator can change under a player's finger."""
        encounter, is_mounted = self.encounter, bool(self.member.fighter.horse)
        return f"{encounter.pk} {encounter.foe} {encounter.modifier} {is_mounted}"


def duel_of(state: State, member: Member) -> Duel | None:
    is_due = state.step == Step.MELEE and member.must_fight
    return Duel(state, member, member.now) if is_due and member.now else None


def member_of(state: State, row: UUID) -> Member:
    return next(each for each in state.unit if each.row.pk == row)


def fight(
    battle: KnightBattle,
    row: UUID,
    way: str = "",
    *,
    seen: str | None = None,
    rerolls: bool = False,
    by: Seat,
    dice: Dice = fair,
) -> None:
    """With no `way`, the usual one. `seen` is the page's `Duel.moment`."""
    with playing(battle, by) as state:
        duel = _duel(state, row, seen)
        ways = {each.key: each for each in duel.ways}
        if way and way not in ways:
            raise Refusal(f"{duel.member.knight} cannot fight that way now. Choose another.")
        _exchange(duel, ways[way] if way else duel.usual, rerolls, dice, by)
        rounds.go_on(state, by, for_the_rest(dice))


def fight_the_rest(
    battle: KnightBattle, *, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    with playing(battle, by, seen) as state:
        if state.step != Step.MELEE:
            raise Refusal("Nobody has a foe to fight just now.")
        for duel in filter(None, [duel_of(state, each) for each in state.unit]):
            _exchange(duel, duel.usual, False, dice, by)
        rounds.go_on(state, by, dice)


def change_foe(
    battle: KnightBattle, row: UUID, foe: Foe, modifier: int, *, seen: str | None = None, by: Seat
) -> None:
    with playing(battle, by) as state:
        duel = _duel(state, row, seen)
        encounter = duel.encounter
        if (encounter.foe, encounter.modifier) == (foe.slug, modifier):
            raise Refusal("Nothing has changed. Choose another foe or modifier first.")
        encounter.foe, encounter.modifier = foe.slug, modifier
        ledger.save(encounter, by=by)
        knight, at = duel.member.knight, f", at {modifier:+}" if modifier else ""
        payload = FoesMet(unnamed=f"{knight}’s foe is changed." if foe.is_secret else "")
        record(by, payload, f"{knight} is now against {foe}{at}.", subject=knight)


def stay_back(battle: KnightBattle, row: UUID, *, by: Seat, dice: Dice = fair) -> None:
    """A player must first get the knight away. The Narrator can send anyone back."""
    with playing(battle, by) as state:
        member = _present(state, row)
        if member.row.stays_back:
            raise Refusal(f"{member.knight} is already staying at the rear.")
        if not (member.is_at_the_rear or by.is_narrator):
            raise Refusal(f"{member.knight} must first evade a foe, or withdraw with the unit.")
        if member.encounters:
            ledger.relies_on(member.encounters[-1], "result", by=by)
        ledger.put(member.row, "stays_back", True, by=by)
        if duel := duel_of(state, member):
            ledger.put(duel.encounter, "result", foes.REAR, by=by)
        _tell(member, "stays at the rear", by)
        rounds.go_on(state, by, dice)


def rejoin(battle: KnightBattle, row: UUID, *, by: Seat) -> None:
    with playing(battle, by) as state:
        member = _present(state, row)
        if why := why_not_rejoin(member, by):
            raise Refusal(why)
        member.row.stays_back, member.row.out = False, ""
        ledger.save(member.row, by=by)
        _tell(member, "returns to the unit, and meets its next foes", by)


def why_not_rejoin(member: Member, seat: Seat) -> str:
    if member.is_at_the_front:
        return f"{member.knight} is already with the unit."
    if member.fighter.is_unconscious:
        return f"{member.knight} is unconscious, and cannot fight until healed."
    if member.row.out and not seat.is_narrator:
        return f"Only the Narrator can send {member.knight} back into this battle."
    return ""


def set_unhorsed(battle: KnightBattle, row: UUID, is_unhorsed: bool, *, by: Seat) -> None:
    with playing(battle, by) as state:
        member = _present(state, row)
        if member.row.is_unhorsed == is_unhorsed:
            raise Refusal(MOVED_ON)
        if battle.is_on_foot or not member.fighter.gear.horses:
            raise Refusal(f"{member.knight} has no horse in this battle.")
        ledger.put(member.row, "is_unhorsed", is_unhorsed, by=by)
        _tell(member, "dismounts" if is_unhorsed else "mounts a horse", by, for_player=False)


def _present(state: State, row: UUID) -> Member:
    member = member_of(state, row)
    if state.battle.is_raid or state.step == Step.GLORY or not member.is_present:
        raise Refusal(f"{member.knight} is not fighting in a battle just now.")
    return member


def _duel(state: State, row: UUID, seen: str | None) -> Duel:
    member = member_of(state, row)
    if not (duel := duel_of(state, member)):
        raise Refusal(f"{member.knight} has no foe to fight just now.")
    if seen not in (None, duel.moment):
        raise Refusal(MOVED_ON)
    return duel


def _exchange(duel: Duel, way: Way, rerolls: bool, dice: Dice, by: Seat) -> None:
    member, encounter, mine = duel.member, duel.encounter, replace(way.declared, rerolls=rerolls)
    ledger.relies_on(encounter, "foe", "modifier", by=by)
    ledger.relies_on(member.row, "is_unhorsed", by=by)
    exchange = resolve([mine, duel.theirs], for_the_rest(dice), foes.IN_BATTLE, {mine.key: dice})
    if not (mine.tactic.charges or mine.tactic.evades):
        member.row.way = way.key
    encounter.exchange = exchanges.enter(duel.state, member, duel.foe, exchange, by)
    encounter.result = foes.result_of(mine, exchange.fates[mine.key])
    ledger.save(encounter, by=by)


def _tell(member: Member, what: str, by: Seat, *, for_player: bool = True) -> None:
    knight = member.knight
    record(by, InBattle(), f"{knight} {what}.", subject=knight, for_player=for_player)
