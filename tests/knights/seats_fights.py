from campaigns.actions import one_action
from rules.store import pendragon
from scenes.melee import setup
from scenes.services.setup import scene_setup, side_setup
from tests.knights.fights import armed, part, saw
from tests.seats import ITS_PLAYER, NARRATOR, action


def no_fight(stage):
    """The stage is shared, so whatever an earlier line left open is closed."""
    scene_setup.time_passes("scene", stage.nora.seat)
    return armed(stage)


def fight(stage):
    by, stage.fighting = stage.nora.seat, no_fight(stage)
    with one_action():
        foes = setup.make_foes(setup.Foes([(pendragon(stage.campaign).foes["bandit"], 2)]), by)
        setup.begin("", side_setup.usual_sides([stage.fighting, *foes]), by=by)
    stage.bandit = foes[1]
    return part(stage.fighting)


def fighting(stage):
    """In the fight that one of the form's values has begun."""
    return part(stage.fighting)


def free(stage):
    fighting(stage).scene.combatants.update(foe=None)
    return fighting(stage)


def joiner(stage):
    fight(stage)
    return armed(stage)


def bandit(stage):
    fight(stage)
    return stage.bandit


def version(stage):
    return saw(fight(stage).character)


FOES = {"foe-1": "saxon-warrior", "count-1": 2, "mounted": "on"}
URLS = {
    "fight-begin": action(NARRATOR, name="The ford", characters=no_fight, **FOES),
    "fight-join": action(NARRATOR, characters=joiner, **FOES),
    "fight-resolve": action(NARRATOR, round=lambda stage: fight(stage).scene.round),
    "fight-open-foes": action(NARRATOR, unused=fight),
    "fight-play": action(ITS_PLAYER, fighting, saw=version, faces=""),
    "fight-declare": action(ITS_PLAYER, fighting, weapon="sword", tactic="defensive", foe=bandit),
    "fight-pair": action(ITS_PLAYER, free, foe=bandit),
    "fight-give-up": action(ITS_PLAYER, fight, fate="yielded"),
    "fight-adjust": action(NARRATOR, fight, modifier=5, situations="fatigue"),
    "fight-side": action(NARRATOR, fight, side="new"),
}
