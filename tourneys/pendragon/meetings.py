"""What a joust and a melee share: a tap, and its blows. The caller is within an action."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace

from campaigns import ledger
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from dice.core.source import Dice
from dice.core.typed import Typed, for_the_rest
from knights.services import melee
from rules.pendragon.combat import real_dice
from rules.pendragon.combat.fighters import Declared
from rules.pendragon.combat.outcomes import Exchange
from rules.pendragon.jousts import glory, passes
from rules.pendragon.jousts.passes import Outcome, Way
from tourneys import contests
from tourneys.models import Contest, Contestant, Meeting
from tourneys.pendragon import rewards
from tourneys.pendragon.riders import Rider, riders


@dataclass(frozen=True)
class Choice:
    """It is kept while the other player has still to tap."""

    faces: str = ""  # Of real dice.
    rerolls: bool = False


def declared(way: Way, pair: Sequence[Rider]) -> list[Declared]:
    one, other = (each.fighter for each in pair)
    return [passes.declare(way, one, other.key), passes.declare(way, other, one.key)]


def tap(
    meeting: Meeting,
    way: Way,
    pair: Sequence[Rider],
    side: int,
    rerolls: bool,
    by: Seat,
    dice: Dice,
) -> Outcome | None:
    """Plays it, unless it must wait for another player. The Narrator waits for nobody."""
    mine, theirs = declared(way, pair)[:: -1 if side else 1]
    faces = ""
    if isinstance(dice, Typed):
        real_dice.read(mine, [theirs], dice)
        faces = " ".join(map(str, dice.faces))
    if faces or rerolls or not by.is_narrator:
        meeting.ready = {**meeting.ready, str(side): asdict(Choice(faces, rerolls))}
    foe = pair[1 - side].knight
    if foe.player_id and not foe.is_run_by(by) and str(1 - side) not in meeting.ready:
        ledger.save(meeting, by=by)
        text = f"{meeting.contest}: {pair[side]} is ready to meet {foe}."
        contests.tell(meeting.contest.tourney, text, by, ScenePart.TURN)
        return None
    return play(meeting, way, pair, by, for_the_rest(dice))


def play(meeting: Meeting, way: Way, pair: Sequence[Rider], by: Seat, dice: Dice) -> Outcome:
    """With whatever the players have chosen."""
    chosen = [Choice(**meeting.ready.get(str(side), {})) for side in (0, 1)]
    both = [
        replace(each, rerolls=choice.rerolls)
        for each, choice in zip(declared(way, pair), chosen, strict=True)
    ]
    typed = {
        both[side].key: _typed(choice.faces, both[side], both[1 - side])
        for side, choice in enumerate(chosen)
        if choice.faces
    }
    exchange, outcome = passes.meet(way, both, dice, typed)
    enter(meeting, exchange, [outcome], pair, by)
    return outcome


def enter(
    meeting: Meeting,
    exchange: Exchange,
    outcomes: Sequence[Outcome],
    pair: Sequence[Rider],
    by: Seat,
) -> None:
    """The arms are lent, so nothing that breaks leaves a sheet."""
    with meeting.contest.tourney.in_the_log():
        events = melee.apply(exchange, [each.knight for each in pair], by=by, loses_weapons=False)
    meeting.write(outcomes)
    meeting.lines = [str(each.pk) for each in events]
    ledger.save(meeting, by=by)


def give_glory(
    contest: Contest, victor: Rider, loser: Rider, skills: Collection[str], by: Seat
) -> None:
    """`skills` are the keys of those that the loser used. The generated crowd gains none."""
    if victor.contestant.entrant.is_in_the_crowd:
        return
    if amount := glory.for_beating(loser.fighter, skills):
        # A recap may repeat the reason, and names nobody who is hidden.
        why = f"Beat {loser if loser.knight.is_known else 'a knight'} at {contest.tourney}."
        rewards.give(contest.tourney, victor.knight, why, by, glory=amount)


def rely_on_being_unfit(rider: Rider, by: Seat) -> None:
    """So that undoing a wound, a death or a withdrawal also undoes what it forfeited."""
    wounds = ((each, "left") for each in rider.knight.wounds.all())
    ledger.relies_on_all([(rider.knight, "state"), (rider.contestant, "is_out"), *wounds], by=by)


def drop_outs(left: Sequence[Contestant], by: Seat) -> list[Contestant]:
    """Of a melee."""
    every = riders(left, by.campaign)
    for each in (gone := [each for each in left if every[each].why_not(Way.MOUNTED)]):
        rely_on_being_unfit(every[each], by)
    return gone


def _typed(faces: str, mine: Declared, theirs: Declared) -> Dice:
    """If the knight's dice of damage have changed while they waited, only the d20 stands."""
    try:
        real_dice.read(mine, [theirs], Typed(faces))
    except Refusal:
        return Typed(faces.split()[0])
    return Typed(faces)
