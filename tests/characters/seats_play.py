from rules.sifrp.rolling.plans import Plan
from scenes.services.rolling.rolls import roll_test
from tests.characters.in_play_helpers import veteran
from tests.seats import ITS_PLAYER, action, page, the

KNIGHT = the("knight")


def a_roll(stage):
    return roll_test(stage.knight, Plan("will", difficulty=9), by=stage.ada.seat)[0].event


URLS = {
    "character-last-roll": page(ITS_PLAYER, lambda stage: a_roll(stage).subject),
    "character-patients": page(ITS_PLAYER, KNIGHT),
    "character-amend": action(ITS_PLAYER, KNIGHT, event=a_roll, amendment="burn-five"),
    "character-hit": action(ITS_PLAYER, KNIGHT, amount=9, less_armor="on", injuries=1, wound=""),
    "character-influence": action(ITS_PLAYER, KNIGHT, amount=5, frustration=1),
    "character-track": action(ITS_PLAYER, KNIGHT, set="fatigue=1"),
    "character-state": action(
        ITS_PLAYER, lambda stage: veteran(stage, "sinister"), set="first-round=true"
    ),
    "character-destiny-use": action(ITS_PLAYER, KNIGHT, use="detail", note="A door", drawback=""),
}
