"""A fight with three sides, left open on the smith's turn."""

from campaigns.models import Seat, Visibility
from campaigns.services.cast import set_visibility
from characters.models import Character
from characters.services.narrator import cast
from characters.services.play.preparing import Others
from rules.sifrp.rolling.plans import Plan
from scenes.models import Blow, Scene, Side
from scenes.services import taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup


def gather(narrator: Seat) -> list[Character]:
    (guard,) = cast.create_from_template("guard", "Wat of the Gate", 1, by=narrator)
    raiders = cast.create_from_template("bandit", "Hill raider", 2, by=narrator)
    (knight,) = cast.create_from_template("knight", "Ser Corwyn Tarn", 1, by=narrator)
    return [guard, *raiders, knight]


def break_out(smith: Character, gathered: list[Character], narrator: Seat) -> None:
    guard, *raiders, knight = gathered
    for each in gathered:
        set_visibility(each, Visibility.OPEN, by=narrator)
        each.refresh_from_db()
    side_of = {
        **dict.fromkeys([smith, guard], Side(name="The forge", colour=Side.Colour.BLUE)),
        **dict.fromkeys(raiders, Side(name="Hill clans", colour=Side.Colour.RED)),
        knight: Side(name="House Tarn", colour=Side.Colour.GOLD),
    }
    order = [knight, smith, raiders[0], guard, raiders[1]]
    scene = scene_setup.begin(Scene.Kind.FIGHT, "Raid on the forge", order, side_of, by=narrator)
    for each, initiative in zip(order, (13, 11, 9, 8, 6), strict=True):
        turns.set_initiative(scene.participants.get(character=each), initiative, narrator)

    sword = Plan(f"attack:{knight.items.get(entry='sifrp/weapons/longsword').pk}/0")
    rolls.roll_test(knight, sword, Others(opponent=raiders[0]), by=narrator, dice=lambda sides: 2)
    taking_damage.answer(Blow.objects.get(source__scene=scene), by=narrator)
    scene.refresh_from_db()
    turns.end_turn(scene.turns, by=narrator)
