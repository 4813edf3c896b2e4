"""A character's roll. If they are in the open scene, it adds its modifiers and takes the result."""

from campaigns.actions import lock, one_action, same_action_as, separate_action
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.play import calls, change_roll, rolling
from characters.services.play.preparing import NOBODY, Others, with_options
from dice.core.source import Dice, fair
from rules.sifrp.combat.turns import INITIATIVE
from rules.sifrp.rolling.plans import SPECIAL_TEST, Plan
from rules.sifrp.rolling.pools import Forbidden
from scenes.services import turns
from scenes.services.common import open_scene
from scenes.services.rolling import after_roll, before_roll
from scenes.services.rolling.acts import parties_to


@one_action()
def roll_test(
    character: Character,
    plan: Plan,
    others: Others = NOBODY,
    *,
    audience: str = Audience.PUBLIC,
    by: Seat,
    dice: Dice = fair,
) -> list[rolling.Rolled]:
    """One roll, or one for each arrow of a volley."""
    ledger = Ledger.in_play(character, by)
    parties = parties_to(character, others)
    bare = before_roll.prepare(character, plan, others, parties, ledger.book)
    prepared = with_options(bare, plan)
    if why := before_roll.why_not(character, prepared, parties, by):
        raise Refusal(why)
    with calls.in_the_log(plan):
        shots = rolling.roll(ledger, prepared, others, audience=audience, dice=dice)
    for each in shots if parties else ():
        after_roll.apply(each, by)
    return shots


@one_action()
def amend_roll(
    character: Character, event: Event, key: str, *, by: Seat, dice: Dice = fair
) -> Event:
    """What came of the roll goes. What it cost stays spent."""
    lock(by)
    after_roll.check_can_change(event)
    with same_action_as(event):
        changed = change_roll.change(character, event, key, by=by, dice=dice)
        after_roll.apply(changed, by)
    return changed.event


@one_action()
def roll_the_rest(*, by: Seat, dice: Dice = fair) -> None:
    """Initiative, for all who have none."""
    scene = open_scene(by)
    plan = Plan(SPECIAL_TEST + INITIATIVE[scene.kind])
    for waiting in scene.participants.filter(initiative=None, is_out=False):
        with separate_action():
            try:
                roll_test(waiting.character, plan, by=by, dice=dice)
            except Forbidden:
                turns.set_initiative(waiting, 0, by)
    turns.begin_if_ready(scene, by)  # After an undo, there may have been nobody left to roll.
