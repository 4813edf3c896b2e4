from campaigns.services.drafts import text_version
from knights.services import rolling, sheet_edits
from knights.services.health import harm
from tests.knights.cast import knight, set_numbers
from tests.knights.play_helpers import ROMANTIC, TORN
from tests.loaded_dice import always
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

KNIGHT = the("knight")
HORSE = {"kind": "horse", "name": "Charger", "note": "Grey", "quantity": 1, "number": 6}
PLAN = {"stat": "skill:sword", "modifier": 5, "audience": "public", "against": 12}
OPPOSED = {"opponent": lambda stage: knight(stage, stage.ben), "their_stat": "skill:sword"}


def a_knight(**fields):
    return lambda stage: knight(stage, **fields)


def a_roll(stage):
    stage.knight.forget_rows()  # An earlier test's were rolled back.
    set_numbers(stage.knight, "trait", ROMANTIC["traits"])
    set_numbers(stage.knight, "passion", ROMANTIC["passions"])
    stage.knight.inspiration = ROMANTIC["inspiration"]
    stage.knight.save()
    plan = rolling.Plan("skill:sword")
    return rolling.roll(stage.knight, plan, by=stage.ada.seat, dice=always(3))[0]


def a_wound(stage):
    harm.take_blow(stage.knight, 5, [], by=stage.ada.seat)
    return stage.knight.wounds.last()


def a_horse(stage):
    sheet_edits.gain(stage.knight, by=stage.ada.seat, **HORSE)
    return stage.knight.belongings.last()


def a_new_meeting(stage):
    knight(stage, has_rerolled=True)
    return ""


URLS = {
    "knight": page(SEATED, KNIGHT),
    "knight-belongings": page(ITS_PLAYER, KNIGHT),
    "knight-ledger": page(ITS_PLAYER, KNIGHT, only="glory"),
    "knight-write": action(ITS_PLAYER, KNIGHT, field="notes", text="A", seen=text_version("")),
    "knight-blow": action(ITS_PLAYER, KNIGHT, blow=12, behind="armor", cause="A boar"),
    "knight-rest": action(ITS_PLAYER, lambda stage: a_wound(stage).knight, weeks=1),
    "knight-treat": action(ITS_PLAYER, KNIGHT, wound=a_wound, points=2),
    "knight-check": action(ITS_PLAYER, KNIGHT, stat="skill:sword", note="The duel"),
    "knight-new-passion": action(ITS_PLAYER, KNIGHT, name="Hate (Picts)", value=12, note="A raid"),
    "knight-directed-trait": action(ITS_PLAYER, KNIGHT, trait="cruel", target="Picts", value=4),
    "knight-set-features": action(ITS_PLAYER, a_knight(), feature="A scar", seen=text_version("")),
    "knight-pick-ideal": action(ITS_PLAYER, a_knight(**TORN), ideal="pugnacious"),
    "knight-gain": action(ITS_PLAYER, KNIGHT, **HORSE),
    "knight-amend": action(ITS_PLAYER, KNIGHT, row=a_horse, **HORSE | {"name": "Bayard"}),
    "knight-lose": action(ITS_PLAYER, KNIGHT, row=a_horse),
    "knight-purse": action(ITS_PLAYER, KNIGHT, pounds=1, pence=2, way="receive", reason="Ransom"),
    "knight-panel": page(ITS_PLAYER, KNIGHT, **PLAN, **OPPOSED, their_modifier=-5),
    "knight-roll": action(ITS_PLAYER, KNIGHT, **PLAN, **OPPOSED, their_modifier=-5),
    "knight-last-roll": page(ITS_PLAYER, lambda stage: a_roll(stage).subject),
    "knight-roll-again": action(ITS_PLAYER, KNIGHT, event=a_roll),
    "knight-damage": action(ITS_PLAYER, KNIGHT, horse=a_horse, audience="public"),
    "knight-inspire": action(
        ITS_PLAYER, a_knight(inspiration={"passion": "Honor"}), stat="skill:sword"
    ),
    "knight-fail-task": action(ITS_PLAYER, a_knight(**ROMANTIC)),
    "knight-narrator": page(NARRATOR, KNIGHT),
    "knight-adjust": action(NARRATOR, KNIGHT, number="trait:lazy", amount=1, way="add", reason="A"),
    "knight-rub-out": action(NARRATOR, a_knight(checks=["trait:just"]), stat="trait:just"),
    "knight-restore": action(NARRATOR, a_knight(affliction="maddened")),
    "knight-leave": action(NARRATOR, KNIGHT, state="dead", reason="At Badon"),
    "knight-bring-back": action(NARRATOR, a_knight(state="dead")),
    "knights-award": action(
        NARRATOR, knights=KNIGHT, glory=50, pounds=1, pence=1, checks="trait:just", reason="A feast"
    ),
    "knights-meeting": action(NARRATOR, unused=a_new_meeting),
}
