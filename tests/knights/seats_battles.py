from battles.models import KnightBattle
from battles.pendragon import ending, fighting, rounds, setup
from tests.knights.battles import amounts, moment, state
from tests.knights.fights import armed
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page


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


def now(stage):
    return moment(stage.war)


def duel(stage):
    found = state(stage.war)
    return next(filter(None, (fighting.duel_of(found, each) for each in found.unit))).moment


def decided(stage):
    """Nobody is left to be given Glory, so the form has no field named for a knight."""
    battle = after(ending.decide)(stage)
    setup.edit(battle, setup.Setup(knights=[]), by=stage.nora.seat)
    assert not amounts(battle)
    return battle


FOUGHT, LED = fighting.fight_the_rest, (rounds.next_round, rounds.roll)
DETAILS = {
    **{"name": "Badon", "edits": lambda stage: stage.war.edits, "size": "huge", "odds": "fewer"},
    **{"enemy": "table:british", "ground": "ours", "our_rounds": 3, "their_rounds": 4},
    **{"followers": 10, "shooters": "pict", "is_on_foot": "on", "begin": "on"},
    **dict.fromkeys(("army_value", "battalion_value", "unit_value"), 12),
    **dict.fromkeys(("knights", "unit"), lambda stage: stage.soldier),
}
# Both are for the commander's player, and the others are told so.
COMMANDER = SEATED | {"ben": 422}
URLS = {
    "knight-battle": page(SEATED, begun),
    "knight-battle-create": action(NARRATOR, name="Badon", is_raid=""),
    "knight-battle-details": action(NARRATOR, set_up, **DETAILS),
    "knight-battle-delete": action(NARRATOR, set_up),
    "knight-battle-roll": action(COMMANDER, after(FOUGHT), moment=now, length=3, faces=""),
    "knight-battle-order": action(
        COMMANDER, after(FOUGHT, *LED, followers=0), moment=now, order="withdraw"
    ),
    "knight-battle-fight-rest": action(NARRATOR, begun, moment=now),
    "knight-battle-next": action(NARRATOR, after(FOUGHT, followers=0), moment=now),
    "knight-battle-outcome": action(NARRATOR, begun, moment=now, outcome="victory", faces=""),
    "knight-battle-glory": action(NARRATOR, decided, moment=now, checks=""),
    "knight-battle-ways": page(ITS_PLAYER, row),
    "knight-battle-fight": action(ITS_PLAYER, row, moment=duel, way="attack:sword", faces=""),
    "knight-battle-foe": action(NARRATOR, row, moment=duel, foe="pict", modifier=-5),
    "knight-battle-horse": action(NARRATOR, row, is_unhorsed="on"),
    "knight-battle-stay-back": action(ITS_PLAYER | {"ada": 422}, row),
    "knight-battle-rejoin": action(ITS_PLAYER, at_the_rear),
}
