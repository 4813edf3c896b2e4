from scenes.models import Participant
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import sword
from tests.scenes.scene_helpers import duel, end_turn, part, roll
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page


def no_scene(stage):
    """The stage is shared, so whatever an earlier line left open is closed."""
    scene_setup.time_passes("scene", stage.nora.seat)


def two(stage):
    no_scene(stage)
    return [stage.knight.pk, stage.character().pk]


def fighter(stage, kind="fight"):
    no_scene(stage)
    return part(duel(stage, kind=kind)[0])


def foe(stage):
    no_scene(stage)
    return duel(stage)[1].pk


def attacker(stage):
    """In the scene that `foe` has begun."""
    return stage.campaign.scenes.get(is_open=True).participants.get(has_turn=True)


def joiner(stage):
    fighter(stage)
    return stage.knight.pk


def blow(stage):
    no_scene(stage)
    mine, foe = duel(stage)
    end_turn(stage)
    roll(stage.ben, foe, sword(foe), mine, 3, 3, 3, 3, 3, 1, 1, 2)
    return part(mine).blows.get()


def second_turn(stage):
    mine = fighter(stage)
    end_turn(stage)
    return part(mine.character).scene.turns


def loser(stage):
    victor = fighter(stage)
    others = Participant.objects.filter(scene=victor.scene).exclude(pk=victor.pk)
    others.update(victor=victor, is_out=True, is_defeated=True)
    return others.get()


# A player who is not due is refused by the rules, not by their seat.
WHOEVER_IS_DUE = SEATED | {"ben": 422}

URLS = {
    "scene": page(SEATED, acting=fighter),
    "scene-begin": action(NARRATOR, kind="fight", name="The ford", characters=two),
    "scene-join": action(NARRATOR, characters=joiner),
    "scene-initiative": action(NARRATOR, unused=fighter),
    "scene-come-to-blows": action(WHOEVER_IS_DUE, unused=lambda stage: fighter(stage, "intrigue")),
    "scene-end-turn": action(WHOEVER_IS_DUE, turn=lambda stage: fighter(stage).scene.turns),
    "scene-go-back": action(NARRATOR, turn=second_turn),
    "scene-move": action(ITS_PLAYER, fighter, move="aim"),
    "scene-stance": action(ITS_PLAYER, fighter, disposition="friendly", objective="Peace"),
    "scene-disposition": action(
        NARRATOR, lambda stage: fighter(stage, "intrigue"), disposition="friendly:now"
    ),
    "scene-outcome": action(ITS_PLAYER, loser, outcome="ransom"),
    "scene-target": action(ITS_PLAYER, attacker, opponent=foe),
    "scene-side": action(NARRATOR, fighter, side="new"),
    "scene-edit-side": action(
        NARRATOR, lambda stage: fighter(stage).side, name="Us", colour="gold"
    ),
    "scene-defeat": action(NARRATOR, fighter),
    "scene-answer": action(ITS_PLAYER, blow, answer="1"),
}
