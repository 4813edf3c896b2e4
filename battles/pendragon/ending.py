"""The outcome, and the Glory that it proposes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from uuid import UUID

from battles.ending.events import BattleEnded
from battles.events import InBattle
from battles.models import KnightBattle
from battles.pendragon.access import playing, relies_on_the_round
from battles.pendragon.events import TableRolled
from battles.pendragon.rounds import LOST, WON
from battles.pendragon.state import State, Step
from campaigns import ledger
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from dice.records import RollRecord
from knights.models import Knight
from knights.services import rewards
from rules.pendragon import stats
from rules.pendragon.battle import glory, rounds
from rules.pendragon.battle.glory import Share
from rules.pendragon.battle.tables import Tables

OF_A_RAID = {WON: "The raid is beaten off", LOST: "The raiders succeed"}


@dataclass(frozen=True)
class Proposal:
    knight: Knight
    shares: list[Share]
    checks: dict[str, str]  # Names by key, of what the knight rolled a critical in.

    @property
    def glory(self) -> int:
        return glory.total(self.shares)


def outcomes(battle: KnightBattle, tables: Tables) -> Mapping[str, str]:
    """Names, by slug."""
    return OF_A_RAID if battle.is_raid else {key: e.name for key, e in tables.outcomes.items()}


def decide(
    battle: KnightBattle, outcome: str = "", *, seen: str | None = None, by: Seat, dice: Dice = fair
) -> None:
    """The fighting stops, in whatever round. With no `outcome`, a battle's is rolled."""
    with playing(battle, by, seen) as state:
        names = outcomes(battle, state.tables)
        if battle.outcome:
            raise Refusal("The outcome is already decided.")
        if outcome not in names and (outcome or battle.is_raid):
            raise Refusal(f"Choose how the {battle.kind} ends.")
        relies_on_the_round(state, by)
        if outcome:
            record(by, InBattle(), f"The fighting is over. {names[outcome]}.")
        else:
            thrown, row = rounds.roll_outcome(state.tables, state.outcome_modifier, dice)
            outcome, rolled = row.slug, RollRecord.of_throw("Outcome", thrown, str(thrown.total))
            payload = TableRolled(rolls=(rolled,), real_dice=are_real(dice))
            record(by, payload, f"The fighting is over. {row}.")
        ledger.put(battle, "outcome", outcome, by=by)


def proposals(state: State) -> list[Proposal]:
    """The dead and the retired are owed their Glory too."""
    shares = _of_a_raid(state) if state.battle.is_raid else _of_a_battle(state)
    knights = (state.knights[key] for key in shares)
    return [Proposal(e, shares[e.pk], _checks(state, e)) for e in knights if e.has_played]


def finish(
    battle: KnightBattle,
    amounts: Mapping[UUID, int] | None = None,
    checks: Collection[str] | None = None,
    *,
    seen: str | None = None,
    by: Seat,
) -> None:
    """Each check is a knight and a key. What is not given is as proposed."""
    with playing(battle, by, seen) as state:
        if state.step != Step.GLORY:
            raise Refusal(f"Decide the outcome of the {battle.kind} first.")
        awards = {}
        for each in proposals(state):
            knight = each.knight
            amount = awards[str(knight.pk)] = (amounts or {}).get(knight.pk, each.glory)
            keys = [key for key in each.checks if checks is None or f"{knight.pk} {key}" in checks]
            if amount or keys:
                rewards.award_one(knight, amount, 0, keys, battle.name, by)
        text = f"{battle} ends. {outcomes(battle, state.tables)[battle.outcome]}."
        battle.end = record(by, BattleEnded(), text, scene_part=ScenePart.END)
        battle.awards = awards
        ledger.save(battle, by=by)


def _of_a_battle(state: State) -> dict[UUID, list[Share]]:
    battle, tables = state.battle, state.tables
    size, outcome = tables.sizes[battle.size], tables.outcomes[battle.outcome]
    shares: dict[UUID, list[Share]] = {}
    for member in state.unit:
        if deeds := [tables.deeds[each.result] for each in member.encounters if each.result]:
            share = glory.for_fighting(size, deeds, outcome, tables.odds[battle.odds])
            shares[member.knight.pk] = [share]
        elif member.is_present:
            shares[member.knight.pk] = []
    fought = sum(any(each.result for each in one.encounters.all()) for one in state.rounds)
    for rank, post in tables.command.items():
        if key := state.commanders[rank].knight_id:
            shares.setdefault(key, []).append(glory.for_command(size, fought, outcome, post))
    return shares


def _of_a_raid(state: State) -> dict[UUID, list[Share]]:
    size, is_won = state.tables.raids[state.battle.size], state.battle.outcome == WON
    keys = [each.knight.pk for each in state.unit if not each.row.has_left]
    keys += [each.knight_id for each in state.commanders.values() if each.knight_id]
    return {key: [Share(Fraction(size.glory), size.name)] if is_won else [] for key in keys}


def _checks(state: State, knight: Knight) -> dict[str, str]:
    noted = (each.split(" ", 2) for each in state.battle.criticals)
    keys = (key for who, _, key in noted if who == str(knight.pk) and key not in knight.checks)
    found = (stats.stat_or_specialty(knight.sheet(state.book), key) for key in keys)
    return {each.key: each.name for each in found if each and each.takes_checks and knight.in_play}
