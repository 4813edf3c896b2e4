from battles.models import KnightBattle
from battles.pendragon import ending, fighting, rounds, setup
from tests.knights.battles import amounts, moment, state
from tests.knights.fights import armed
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the


def set_up(stage, **columns):
    """The stage is shared, so whatever an earlier line left under way is ended."""
    by = stage.nora.seat
    for each in KnightBattle.objects.filter(campaign=stage.campaign, end=None):
        KnightBattle.objects.filter(pk=each.pk).update(
            start=stage.last_event, end=stage.last_event, outcome="indecisive"
        )
    stage.soldier, stage.war = armed(stage), setup.create(by=by)
    leader = {"unit": (stage.soldier, 10)}
    setup.edit(stage.war, setup.Setup(columns, leader, [stage.soldier]), by=by)
    return stage.war


def begun(stage, **columns):
    setup.begin(set_up(stage, **columns), by=stage.nora.seat, dice=always(1))
    return stage.war


def after(*steps, **columns):
    def made(stage):
        battle = begun(stage, **columns)
        for step in steps:
            step(battle, by=stage.nora.seat, dice=always(2))
        return battle

    return made


def row(stage):
    return begun(stage).unit.get(has_left=False)


def at_the_rear(stage):
    found = row(stage)
    fighting.stay_back(stage.war, found.pk, by=stage.nora.seat)
    return found


def at(made):
    """A line's form is worked out before its address, so the battle is made for the form."""
    return lambda stage: moment(made(stage))


def duel(stage):
    stage.fighting_in_it, found = row(stage), state(stage.war)
    return fighting.duel_of(found, fighting.member_of(found, stage.fighting_in_it.pk)).moment


def decided(stage):
    """Nobody is left to be given Glory, so the form has no field named for a knight."""
    battle = after(ending.decide)(stage)
    setup.edit(battle, setup.Setup(knights=[]), by=stage.nora.seat)
    assert not amounts(battle)
    return battle


WAR, ROW = the("war"), the("fighting_in_it")
FOUGHT, LED = fighting.fight_the_rest, (rounds.next_round, rounds.roll)
DETAILS = {
    **{
        "name": "Badon",
        "edits": lambda stage: set_up(stage).edits,
        "size": "huge",
        "odds": "fewer",
    },
    **{"odds": "fewer", "enemy": "table:british", "ground": "ours"},
    **{"our_rounds": 3, "their_rounds": 4},
    **{"followers": 10, "shooters": "pict", "is_on_foot": "on", "begin": "on"},
    **dict.fromkeys(("army_value", "battalion_value", "unit_value"), 12),
    **dict.fromkeys(("knights", "unit"), lambda stage: stage.soldier),
}
# Both are for the commander's player, and the others are told so.
COMMANDER = SEATED | {"ben": 422}
URLS = {
    "knight-battle": page(SEATED, begun),
    "knight-battle-create": action(NARRATOR, name="Badon", is_raid=""),
    "knight-battle-details": action(NARRATOR, WAR, **DETAILS),
    "knight-battle-delete": action(NARRATOR, set_up),
    "knight-battle-roll": action(COMMANDER, WAR, moment=at(after(FOUGHT)), length=3, faces=""),
    "knight-battle-order": action(
        COMMANDER, WAR, moment=at(after(FOUGHT, *LED, followers=0)), order="withdraw"
    ),
    "knight-battle-fight-rest": action(NARRATOR, WAR, moment=at(begun)),
    "knight-battle-next": action(NARRATOR, WAR, moment=at(after(FOUGHT, followers=0))),
    "knight-battle-outcome": action(NARRATOR, WAR, moment=at(begun), outcome="victory", faces=""),
    "knight-battle-glory": action(NARRATOR, WAR, moment=at(decided), checks=""),
    "knight-battle-ways": page(ITS_PLAYER, row),
    "knight-battle-fight": action(ITS_PLAYER, ROW, moment=duel, way="attack:sword", faces=""),
    "knight-battle-foe": action(NARRATOR, ROW, moment=duel, foe="pict", modifier=-5),
    "knight-battle-horse": action(NARRATOR, row, is_unhorsed="on"),
    "knight-battle-stay-back": action(ITS_PLAYER | {"ada": 422}, row),
    "knight-battle-rejoin": action(ITS_PLAYER, at_the_rear),
}
