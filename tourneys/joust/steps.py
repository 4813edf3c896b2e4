"""The steps of a pass. Those that wait for nobody follow by themselves."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.problems import Refusal
from characters.services.horses import harm as horse_harm
from characters.services.play import rolling
from dice.core.source import Dice
from dice.core.typed import are_real
from dice.records import RollRecord
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.combat.damage_responses import Answer
from rules.sifrp.combat.riding import best_horse
from rules.sifrp.rolling import roll_options
from rules.sifrp.tourneys import melee
from rules.sifrp.tourneys.joust import odds, verdicts
from rules.sifrp.tourneys.joust.meeting import Horse
from rules.sifrp.tourneys.joust.passes import SIDES, Aim, Step, Verdict, Why, with_the_next
from rules.sifrp.tourneys.joust.riders import Choice, Roll
from tourneys.joust import telling
from tourneys.joust.open_bout import OpenBout
from tourneys.rewards import stakes

ROLLS = {Step.LANCE: Roll.LANCE, Step.RIDE: Roll.RIDE, Step.BREATH: Roll.BREATH}


def carry_on(bout: OpenBout, dice: Dice, *, waits: bool = True) -> None:
    """To the end of the pass, or to a step that waits for someone."""
    while not bout.is_won and (due := bout.now.due):
        step, sides = due
        if not (ready := [side for side in sides if not (waits and _waits(bout, step, side))]):
            return
        _take(bout, step, ready[0], dice)


def ride_to_the_end(bout: OpenBout, dice: Dice) -> None:
    """A fight on foot is settled as in the quick melee."""
    carry_on(bout, dice, waits=False)
    while not (bout.is_won or bout.now.verdict):
        bout.passes = with_the_next(bout.passes)
        carry_on(bout, dice, waits=False)
    if bout.now.verdict and bout.now.verdict.why == Why.ON_FOOT:
        _fight_on_foot(bout, dice)


def take_stance(
    bout: OpenBout, side: int, choice: Choice, aim: Aim = Aim.SHIELD, *, by_hand: bool = False
) -> None:
    """The second reveals the pass. The foe may have become unable to ride since choosing."""
    if bout.now.runs[1 - side].choice:
        if _is_forfeited(bout):
            return
        for each in bout.bout.contestants:
            stakes.note(each, bout.by)
    bout.now = bout.now.but(side, choice=choice, aim=aim, by_hand=by_hand)


def roll(
    bout: OpenBout, side: int, kind: Roll, dice: Dice, options: Mapping[str, int] | None = None
) -> None:
    kept = _pay_for(bout, side, kind, options, dice) if options else {}
    meeting = bout.meeting(side)
    thrown = replace(meeting.throw(kind, dice, kept), is_real=are_real(dice))
    bout.has_real_dice |= thrown.is_real
    bout.now = bout.now.but(side, **{kind.value: thrown})
    if kind == Roll.LANCE:
        _offer_changes(bout, side)
    elif kind == Roll.BREATH:
        regained = meeting.regained(thrown, dice)
        bout.now = bout.now.but(side, regained=regained)
        bout.ledgers[side].add("damage", -regained)
        bout.sheet_changed(side, "catches their breath")


def change(bout: OpenBout, side: int, kind: Roll, key: str, dice: Dice) -> None:
    meeting = bout.meeting(side)
    if not (option := next((each for each in meeting.changes(kind) if each.key == key), None)):
        raise Refusal("That option cannot change this roll.")
    _pay(bout, side, kind, [(option, 1)], dice)
    bout.now = bout.now.but(side, **{kind.value: meeting.changed(kind, option, dice)})
    bout.has_real_dice |= are_real(dice)
    if kind == Roll.LANCE:
        _offer_changes(bout, side)


def suffer(bout: OpenBout, side: int, answer: Answer) -> None:
    bout.now = bout.meeting(side).answered(answer)
    run = bout.now.runs[side]
    if run.taken:
        for number, amount in run.taken.items():
            bout.ledgers[side].add(number, amount)
        bout.sheet_changed(side, f"takes {telling.harm_in_words(run)}")


def _waits(bout: OpenBout, step: Step, side: int) -> bool:
    run, has_player = bout.now.runs[side], bool(bout.characters[side].player_id)
    if step == Step.STANCE:
        return has_player or bout.joust.narrator_chooses
    if step == Step.HARM:
        return bool(run.damage) and (has_player or run.by_hand)
    return step == Step.CHANGE or (step in ROLLS and run.by_hand)


def _take(bout: OpenBout, step: Step, side: int, dice: Dice) -> None:
    match step:
        case Step.STANCE:
            _choose(bout, side, dice)
        case Step.CHANGE:
            bout.now = bout.now.but(side, may_change=False)
        case Step.IMPACT:
            _strike(bout, side)
        case Step.HARM:
            suffer(bout, side, bout.meeting(side).usual_answer)
        case Step.ONLOOKERS:
            bout.now = bout.now.but(side, onlookers=bout.meeting(side).onlookers(dice))
        case Step.VERDICT:
            _judge(bout)
        case _:
            roll(bout, side, ROLLS[step], dice)


def _choose(bout: OpenBout, side: int, dice: Dice) -> None:
    """For one of the Narrator's knights, who does not see what the foe has chosen."""
    if not _is_forfeited(bout):
        take_stance(bout, side, odds.chosen_for(bout.riders[side], bout.riders[1 - side], dice))


def _is_forfeited(bout: OpenBout) -> bool:
    """Ends the bout if a rider cannot ride. If neither can, the Narrator names the winner."""
    match [side for side in SIDES if bout.riders.why_not(side)]:
        case []:
            return False
        case [side]:
            loser, winner = bout.characters[side], bout.characters[1 - side]
            bout.win(1 - side, f"{loser} cannot ride, so {winner} wins.")
        case _:
            bout.now = replace(bout.now, is_judged=True, verdict=Verdict(Why.UNDECIDED))
    return True


def _strike(bout: OpenBout, side: int) -> None:
    meeting = bout.meeting(side)
    # A rider with no horse is lent one, whose harm is not kept.
    own = best_horse(meeting.rider.sheet) if meeting.theirs.aim == Aim.HORSE else None
    horse = None
    if own:
        numbers = Derived(own.sheet)
        horse = Horse(numbers.armor_rating.value, numbers.health.value - own.sheet.damage)
    impact = meeting.impact(shield_hurts=bout.joust.shield_hurts, horse=horse)
    bout.now = bout.now.but(side, impact=impact)
    if own and impact.to_horse:
        taken = harm.take_hit(Derived(own.sheet), impact.to_horse)
        text = f"{own.sheet.name} takes {impact.to_horse} damage from a lance."
        with bout.bout.contest.tourney.in_the_log():
            horse_harm.suffer(bout.ledgers[side], own, taken, text, is_fatal=impact.fells_horse)
        bout.riders.read_again(side)


def _judge(bout: OpenBout) -> None:
    verdict = verdicts.verdict(bout.passes, bout.book, has_limit=bout.joust.has_pass_limit)
    bout.now = replace(bout.now, is_judged=True, verdict=verdict)
    if verdict and verdict.winner is not None:
        bout.win(verdict.winner, telling.victory(bout.passes, bout.characters, bout.book))


def _fight_on_foot(bout: OpenBout, dice: Dice) -> None:
    first, second = (melee.fighting_test(Derived(bout.riders[side].sheet)) for side in SIDES)
    pairs = melee.duel(first, second, dice)
    for pair in pairs:
        for side, result in enumerate(pair):
            bout.tell_besides("On foot", side, "fights", RollRecord.of_test(result))
    side = 0 if melee.first_wins(pairs[-1]) else 1
    bout.win(side, f"{bout.characters[side]} beats {bout.characters[1 - side]} on foot.")


def _offer_changes(bout: OpenBout, side: int) -> None:
    """A pass stops for Destiny only by hand, and for a benefit such as Lucky after a miss."""
    run = bout.now.runs[side]
    is_asked = run.by_hand or (bout.characters[side].player_id and not run.degrees)
    changes = bout.meeting(side).changes(Roll.LANCE) if is_asked else []
    bout.now = bout.now.but(side, may_change=any(run.by_hand or each.sources for each in changes))


def _pay_for(
    bout: OpenBout, side: int, kind: Roll, options: Mapping[str, int], dice: Dice
) -> dict[str, int]:
    """Returns those that take effect."""
    rider = bout.riders[side]
    if not options.keys() <= {each.key for each in rider.options(kind)}:
        raise Refusal("A ticked option does not apply to this roll.")
    wasted = _pay(bout, side, kind, roll_options.check(rider.prepared(kind, options)), dice)
    return {key: count for key, count in options.items() if key not in wasted}


def _pay(
    bout: OpenBout,
    side: int,
    kind: Roll,
    taken: list[tuple[roll_options.RollOption, int]],
    dice: Dice,
) -> list[str]:
    said, wasted = rolling.pay(bout.ledgers[side], bout.riders[side].prepared(kind), taken, dice)
    if paid := [each for each, _ in taken if each.situation.costs or each.situation.per]:
        sources = (each.situation.source or each.label for each in paid)
        bout.sheet_changed(side, f"uses {' and '.join(sources)}")
    for line in said if bout.characters[side].is_open else ():
        bout.tell_besides("Destiny", side, f"spends a point. {line}")
    return wasted
