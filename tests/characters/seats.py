from campaigns.services.drafts import text_version
from tests.seats import ITS_PLAYER, SEATED, action, page, the

BEGUN, FINISHED, KNIGHT = the("begun"), the("finished"), the("knight")
TEST = {"test": "fighting.axes", "dice": 1, "bonus": 1, "penalty": 1, "modifier": 1, "helpers": 3}
TEST |= {"using": "", "opponent": "", "healer": "", "their_armor": 2, "stags": "", "tick-glory": 0}

URLS = {
    "character-begin": action(ITS_PLAYER, name="Wyl", player=the("ada.seat")),
    "character-new": page(SEATED),
    "character": page(SEATED, KNIGHT),
    "character-builder": page(ITS_PLAYER, FINISHED, "concept"),
    "draft-finish": action(ITS_PLAYER, BEGUN, step="concept", archetype="hunter"),
    "draft-start-again": action(ITS_PLAYER, FINISHED, archetype="hunter"),
    "draft-house": action(ITS_PLAYER, BEGUN, house=the("house"), of_birth=""),
    "draft-age": action(ITS_PLAYER, BEGUN, age="old"),
    "draft-sex": action(ITS_PLAYER, BEGUN, sex="female"),
    "draft-concept": action(ITS_PLAYER, BEGUN, part="goal", pick="", text="A keep", remove=""),
    "draft-roll": action(ITS_PLAYER, BEGUN, table="age"),
    "draft-another-roll": action(ITS_PLAYER, FINISHED, table="coin"),
    "draft-rank": action(ITS_PLAYER, BEGUN, set="fighting=4"),
    "draft-language": action(ITS_PLAYER, BEGUN, set="Braavosi=1"),
    "draft-take": action(ITS_PLAYER, BEGUN, quality="flaw", **{"choice-flaw": "will"}),
    "draft-drop": action(ITS_PLAYER, FINISHED, row=the("flaw")),
    "draft-buy": action(
        ITS_PLAYER, FINISHED, set="weapons/shield=common", **{"price-weapons/shield": 30}
    ),
    "draft-put-back": action(ITS_PLAYER, FINISHED, row=the("sword")),
    "character-text": action(
        ITS_PLAYER, KNIGHT, field="description", text="Tall.", seen=text_version(""), overwrite=""
    ),
    "character-goal": action(ITS_PLAYER, KNIGHT, set="lucky=true"),
    "character-place": action(ITS_PLAYER, FINISHED, set=lambda stage: f"{stage.sword.pk}=stored"),
    "character-panel": page(ITS_PLAYER, KNIGHT, difficulty=9, **TEST),
    "character-roll": action(ITS_PLAYER, KNIGHT, difficulty=9, audience="public", **TEST),
}
