"""Making a battle or a raid, changing it, and bringing it before the players."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from battles.events import InBattle
from battles.models import Commander, KnightBattle, Rank, UnitKnight
from battles.models.pendragon import UNDER_WAY
from battles.pendragon import rounds
from battles.pendragon.events import TableRolled
from battles.pendragon.state import State
from battles.setup.battles import MOST_SET_UP
from battles.setup.events import BattleBegun, BattleSetUp
from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, ScenePart, Seat, Visibility
from campaigns.models.subjects import PARTY
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.source import Dice, fair
from dice.records import RollRecord
from knights.models import Knight
from knights.services import melee, rewards
from rules.pendragon.battle import raids, wording
from rules.pendragon.battle.rounds import BATTLE
from rules.pendragon.battle.tables import tables_of
from rules.store import pendragon

MOST_KNIGHTS = 24
SECRET = {"our_rounds", "their_rounds"}


@dataclass(frozen=True)
class Setup:
    """What is left out stays as it is."""

    columns: Mapping[str, Any] = field(default_factory=dict)
    commanders: Mapping[str, tuple[Knight | None, int]] = field(default_factory=dict)  # By rank.
    knights: Collection[Knight] | None = None


@one_action()
def create(name: str = "", *, is_raid: bool = False, by: Seat) -> KnightBattle:
    """The players' knights are the unit, and the best at Battle leads it."""
    lock(by)
    if KnightBattle.objects.filter(campaign=by.campaign_id, start=None).count() >= MOST_SET_UP:
        raise Refusal(f"At most {MOST_SET_UP} battles can wait to begin. Delete one first.")
    battle = KnightBattle(campaign=by.campaign, is_raid=is_raid, size="" if is_raid else "small")
    battle.name = name or f"The {battle.kind}"
    ledger.save(battle, by=by)
    party = rewards.in_play(by).filter(PARTY, role="knight", visibility=Visibility.OPEN)
    knights, book = list(party[:MOST_KNIGHTS]), pendragon(by.campaign)
    melee.prefetch(knights)
    best = max(knights, key=lambda e: melee.fighter(e, book).stat(BATTLE).value, default=None)
    for rank in [Rank.UNIT] if is_raid else list(Rank):
        knight = best if rank == Rank.UNIT else None
        ledger.save(Commander(battle=battle, rank=rank, knight=knight), by=by)
    _muster(battle, knights, by)
    _tell_the_narrator(battle, f"A {battle.kind} is set up: {battle}.", by)
    return battle


@one_action()
def edit(battle: KnightBattle, setup: Setup, *, edits: int | None = None, by: Seat) -> None:
    """`edits` is the battle's, as the page showed it."""
    lock(by)
    battle.refresh_from_db()
    if battle.end_id:
        raise Refusal(f"{battle} is over.")
    if edits not in (None, battle.edits):
        raise Refusal(f"The {battle.kind} has just been changed. Check it, then try again.")
    changed = {key for key, value in setup.columns.items() if getattr(battle, key) != value}
    for key in changed:
        setattr(battle, key, setup.columns[key])
    for commander in battle.commanders.filter(rank__in=setup.commanders):
        knight, value = setup.commanders[commander.rank]
        if (commander.knight_id, commander.value) != (knight and knight.pk, value):
            commander.knight, commander.value = knight, value
            ledger.save(commander, by=by)
            changed.add("commanders")
    if setup.knights is not None and _muster(battle, setup.knights, by):
        changed.add("knights")
    if not changed:
        return
    battle.edits += 1
    ledger.save(battle, by=by)
    text = f"The details of {battle} are changed."
    with battle.in_the_log():
        if battle.start_id and changed - SECRET:
            record(by, InBattle(), text)
        else:
            _tell_the_narrator(battle, text, by)


@one_action()
def begin(battle: KnightBattle, *, by: Seat, dice: Dice = fair) -> None:
    _open_setup(battle, by)
    if why := why_not_begin(battle):
        raise Refusal(why)
    state = State(battle, pendragon(by.campaign))
    if not any(each.is_present for each in state.unit):
        raise Refusal(f"Tick at least one knight who takes part in the {battle.kind}.")
    ledger.relies_on(battle, "edits", by=by)
    text = f"A {battle.kind} begins: {battle}."
    battle.start = record(
        by, BattleBegun(), text, scene_part=ScenePart.START, scene_name=battle.name
    )
    with battle.in_the_log():
        if not battle.size:
            thrown, size = raids.roll_size(tables_of(state.book), dice)
            battle.size, rolled = size.slug, RollRecord.of_throw("Size", thrown, size.name)
            record(by, TableRolled(rolls=(rolled,)), wording.of_raid(size))
        ledger.save(battle, by=by)
        rounds.go_on(state, by, dice)


def why_not_begin(battle: KnightBattle) -> str:
    if other := KnightBattle.objects.filter(UNDER_WAY, campaign=battle.campaign_id).first():
        return f"Only one battle or raid can be fought at a time. Finish “{other}” first."
    return ""


@one_action()
def delete(battle: KnightBattle, *, by: Seat) -> None:
    _open_setup(battle, by)
    for row in (*battle.commanders.all(), *battle.unit.all(), battle):
        ledger.delete(row, by=by)
    _tell_the_narrator(battle, f"A {battle.kind} is deleted: {battle}.", by)


def _open_setup(battle: KnightBattle, by: Seat) -> None:
    lock(by)
    battle.refresh_from_db()
    if battle.start_id:
        raise Refusal(f"{battle} has already begun.")


def _muster(battle: KnightBattle, knights: Collection[Knight], by: Seat) -> bool:
    """Whether anyone joined or left."""
    if len(knights) > MOST_KNIGHTS:
        raise Refusal(f"At most {MOST_KNIGHTS} knights can take part.")
    rows, wanted = {each.knight_id: each for each in battle.unit.all()}, {e.pk for e in knights}
    moved = [row for key, row in rows.items() if row.has_left == (key in wanted)]
    for row in moved:
        row.has_left = not row.has_left
    moved += [UnitKnight(battle=battle, knight=each) for each in knights if each.pk not in rows]
    for row in moved:
        ledger.save(row, by=by)
    return bool(moved)


def _tell_the_narrator(battle: KnightBattle, text: str, by: Seat) -> None:
    record(by, BattleSetUp(battle=battle.pk), text, audience=Audience.SECRET)
