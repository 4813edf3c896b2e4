"""A stranger at the gate: who notices what, how he is made to talk, and the watch that follows."""

from campaigns.models import Audience, Call, Seat
from campaigns.services import calendar, calls, log
from characters.models import Character
from characters.services.household import gifts
from characters.services.play.preparing import Others
from dice.core.source import Dice
from rules.sifrp.rolling.plans import Plan
from scenes.models import Blow, Scene
from scenes.services import taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup

CONFESSION = "He rides for the Tarn, and was sent to count the spears on the wall."


def look_him_over(party: list[Character], narrator: Seat, dice: Dice) -> None:
    reason = "Something is wrong about his saddle"
    call = calls.call_for(
        "awareness.notice", party, 12, hides_number=True, reason=reason, by=narrator
    )
    for character in party:
        _answer(call, character, narrator, dice)
    calls.close(call, by=narrator)


def question(lady: Character, narrator: Seat, dice: Dice) -> None:
    """Until one of the two gives way."""
    rider = Character.objects.get(campaign=narrator.campaign, name="The rider")
    gifts.spend_influence(lady, 1, by=lady.player or narrator)
    scene = scene_setup.begin(Scene.Kind.INTRIGUE, "Bread and salt", [lady, rider], by=narrator)
    for character, disposition, objective in (
        (lady, "indifferent", "The name of his master"),
        (rider, "amiable", "A bed inside the walls"),
    ):
        speaker = scene.participants.get(character=character)
        scene_setup.set_stance(speaker, disposition, objective, by=character.player or narrator)
    rolls.roll_the_rest(by=narrator, dice=dice)
    while not (loser := scene.participants.filter(is_out=True).first()):
        scene.refresh_from_db()
        _speak(scene, narrator, dice)
    if loser.character == rider:
        log.write_note(CONFESSION, Audience.PUBLIC, by=narrator)
    calendar.end_scene(by=narrator)


def set_a_watch(lady: Character, knight: Character, narrator: Seat, dice: Dice) -> None:
    """The lady has yet to roll."""
    reason = "Sitting up all night for his friends"
    party = [lady, knight]
    call = calls.call_for(
        "endurance.stamina", party, 9, hides_number=False, reason=reason, by=narrator
    )
    _answer(call, knight, narrator, dice)


def _answer(call: Call, character: Character, narrator: Seat, dice: Dice) -> None:
    plan = Plan(call.test, call=str(call.pk))
    rolls.roll_test(character, plan, by=character.player or narrator, dice=dice)


def _speak(scene: Scene, narrator: Seat, dice: Dice) -> None:
    speaker = scene.participants.get(has_turn=True).character
    listener = scene.participants.get(has_turn=False).character
    plan = Plan("technique:convince" if speaker.player else "technique:bargain")
    plan = plan.ticking("house-influence", speaker.intrigue_dice)
    others = Others(opponent=listener)
    rolls.roll_test(speaker, plan, others, by=speaker.player or narrator, dice=dice)
    for blow in Blow.objects.filter(source__scene=scene, is_answered=False):
        taking_damage.answer(blow, by=listener.player or narrator)
    if not scene.participants.filter(is_out=True).exists():
        turns.end_turn(scene.turns, by=narrator)
