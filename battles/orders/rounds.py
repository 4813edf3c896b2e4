"""The steps of a round. One in which nobody has anything to do passes by itself."""

from django.db.models import Model

from battles import field as fields
from battles.events import InBattle
from battles.models import Battle, Leader, Step
from battles.orders import outcomes, rolls
from battles.orders.events import UnitsActed
from battles.orders.page import FIGHTING, STEPS, Page
from battles.orders.turns import leaders_of
from battles.people import hooks
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed
from dice.core.source import Dice, fair
from dice.core.typed import for_the_rest
from rules.sifrp.warfare import rounds
from rules.store import rulebook


def begin(battle: Battle, *, by: Seat, dice: Dice = fair) -> None:
    """Its start is in the log, and its units are on the field."""
    battle.step = Step.INITIATIVE
    ledger.save(battle, by=by)
    if not by.campaign.allows_real_dice:
        for each in leaders_of(battle):
            if each.character.in_play and not (each.character.player_id or each.precedence):
                rolls.initiative(each, {}, by, dice)
    carry_on(battle, by=by, dice=dice)


def act_in_step(battle: Battle, *also: tuple[Model, str], by: Seat) -> None:
    """Going back to an earlier step undoes this action too, as does undoing a value in `also`."""
    ledger.relies_on_all([(battle, "step"), (battle, "round"), *also], by=by)


def carry_on(battle: Battle, *, by: Seat, dice: Dice = fair) -> None:
    """After any action: on to the next step in which someone has something to do."""
    battle.refresh_from_db()
    _go_on(battle, by, for_the_rest(dice), skips=False)


@one_action()
def next_step(battle: Battle, *, seen: str | None = None, by: Seat, dice: Dice = fair) -> None:
    """The Narrator need wait for nobody. A player ends only the wait for their own roll."""
    page = Page.locked(battle, by, seen)
    if page.beaten:
        raise Refusal("A side has no unit left, so there are no more rounds.")
    if not by.is_narrator and (page.waiting or not _is_held(rolls.open_roll(page))):
        raise Refusal("Only the Narrator can end this step.")
    with battle.in_the_log():
        if battle.step == Step.INITIATIVE:
            for each in page.turns:
                if each.must_roll:
                    rolls.initiative(each.leader, {}, by, dice)
        _go_on(battle, by, dice, skips=True)


def announce(text: str, by: Seat) -> None:
    record(by, InBattle(), text, scene_part=ScenePart.TURN)


def _go_on(battle: Battle, by: Seat, dice: Dice, *, skips: bool) -> None:
    was, book = (battle.round, battle.step), rulebook(by.campaign)
    page = Page(battle, by, book)
    # With no leader on either side, the rounds would otherwise run on to the end.
    while skips or not (waits(page) or (battle.round, battle.step) == (was[0] + 1, Step.ORDERS)):
        _advance(page, dice)
        page, skips = Page(battle, by, book), False
    if (battle.round, battle.step) != was:
        turn = f" {page.current.leader.public_name} has the turn." if page.current else ""
        step = "" if hooks.is_unseen(battle) else f": {Step(battle.step).label.lower()}"
        announce(f"Round {battle.round}{step}.{turn}", by)


def waits(page: Page) -> bool:
    """Whether anyone has something to do before the next step."""
    step = page.battle.step
    if step not in FIGHTING:
        return True
    if step == Step.INITIATIVE:
        return any(each.must_roll for each in page.turns)
    if page.beaten:
        return True
    if step == Step.ORDERS:
        return bool(page.waiting) or _is_held(rolls.open_roll(page, of_anyone=True))
    return hooks.waits(page.battle)


def _is_held(roll: rolls.OpenRoll | None) -> bool:
    return bool(roll and roll.holds_the_round)


def _advance(page: Page, dice: Dice) -> None:
    battle, by = page.battle, page.seat
    if battle.step == Step.INITIATIVE:
        if leaders := leaders_of(battle):
            announce(f"The turn order is {listed(each.public_name for each in leaders)}.", by)
        number, step = 1, STEPS[0]
    elif battle.step == STEPS[-1]:
        _end_round(page)
        number, step = battle.round + 1, STEPS[0]
    else:
        number, step = battle.round, STEPS[STEPS.index(Step(battle.step)) + 1]
    ledger.put(battle, "step", step.value, by=by)
    ledger.put(battle, "round", number, by=by)
    hooks.enter_step(battle, by=by)
    if battle.step == Step.STANDING_ORDERS:
        field = fields.read(battle, page.book)
        played = rounds.standing_orders(field, dice, [str(each.host_id) for each in page.leaders])
        cause = UnitsActed(heading="Units carry on with their standing orders.")
        outcomes.apply(battle, field, *played, cause=cause, by=by)


def _end_round(page: Page) -> None:
    """These are wiped whatever they were, so that no order of this round depends on its end."""
    field, by = page.whole_field, page.seat
    fields.write(field, rounds.end_round(field), resets=True, by=by)
    leaders = Leader.objects.filter(host__battle=page.battle)
    spent = list(leaders.exclude(orders_used=0, rallies_used=0, has_passed=False))
    for each in spent:
        each.orders_used, each.rallies_used, each.has_passed = 0, 0, False
    ledger.save_all(spent, resets=True, by=by)
