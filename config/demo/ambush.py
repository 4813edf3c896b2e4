"""Trouble in the pass: a fight, what it earns, and who is behind it."""

from campaigns.models import Audience, Seat, Visibility
from campaigns.services import calendar, log
from campaigns.services.cast import set_visibility
from characters.models import Character
from characters.services.growth import advancement, quality_requests
from characters.services.narrator import cast, rewards
from characters.services.play.preparing import Others
from dice.core.source import Dice
from rules.services import house_rules
from rules.sifrp.rolling.plans import Plan
from rules.store import rulebook
from scenes.models import Blow, Scene
from scenes.services import defeats, taking_damage, turns
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup

FELL_BORN = {
    "name": "Fell-born",
    "summary": "Raised above the tree line: +2 to the result of Survival tests.",
    "effects": [{"on": "survival", "result": 2}],
}
LESSON_XP, DESTINY_XP = 10, 50
WEAPONS = ("weapons/longsword", "weapons/hand-axe", "weapons/warhammer", "weapons/spear")


def fight(knight: Character, narrator: Seat, dice: Dice) -> None:
    (outlaw,) = cast.create_from_template("bandit", "Red Harl", 1, by=narrator)
    log.write_note("A felled pine blocks the road to the pass.", Audience.PUBLIC, by=narrator)
    duel("Ambush in the pass", knight, outlaw, narrator, dice)


def duel(name: str, hero: Character, foe: Character, narrator: Seat, dice: Dice) -> None:
    """Until one of the two is down."""
    set_visibility(foe, Visibility.OPEN, by=narrator)
    foe.refresh_from_db()
    scene = scene_setup.begin(Scene.Kind.FIGHT, name, [hero, foe], by=narrator)
    rolls.roll_the_rest(by=narrator, dice=dice)
    while not (loser := scene.participants.filter(is_out=True).first()):
        scene.refresh_from_db()
        _exchange(scene, narrator, dice)
    ransom = rulebook(narrator.campaign).defeats["ransom"]
    defeats.choose_outcome(loser, ransom, by=narrator, dice=dice)
    calendar.end_scene(by=narrator)
    hero.refresh_from_db()


def roll_effects(lady: Character, knight: Character, narrator: Seat) -> None:
    reason = "Clearing the road to the pass"
    rewards.award([lady, knight], xp=LESSON_XP, glory=0, pennies=0, reason=reason, by=narrator)
    advancement.buy_rank(knight, "warfare.command", 1, LESSON_XP, by=knight.player or narrator)
    reason = "Five months of careful rule"
    rewards.award([lady], xp=DESTINY_XP, glory=1, pennies=0, reason=reason, by=narrator)
    advancement.buy_destiny(lady, DESTINY_XP, by=lady.player or narrator)
    benefit = house_rules.add_entry("qualities", FELL_BORN, by=narrator)
    offered = rulebook(narrator.campaign).qualities[benefit.slug]
    quality_requests.ask_to_take(lady, offered, "", by=lady.player or narrator)
    cast.create_from_template("courtier", "The rider", 1, by=narrator)
    cast.create_from_template("guard", "Tarn sellsword", 2, by=narrator)


def _exchange(scene: Scene, narrator: Seat, dice: Dice) -> None:
    attacker = scene.participants.get(has_turn=True).character
    target = scene.participants.get(has_turn=False).character
    weapon = attacker.items.get(entry__in=[f"sifrp/{key}" for key in WEAPONS])
    plan, others = Plan(f"attack:{weapon.pk}/0"), Others(opponent=target)
    rolls.roll_test(attacker, plan, others, by=attacker.player or narrator, dice=dice)
    for blow in Blow.objects.filter(source__scene=scene, is_answered=False):
        taking_damage.answer(blow, by=blow.target.character.player or narrator)
    if not scene.participants.filter(is_out=True).exists():
        turns.end_turn(scene.turns, by=narrator)
