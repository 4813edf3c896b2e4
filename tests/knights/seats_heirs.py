from campaigns.models import State
from tests.knights.cast import knight
from tests.seats import ITS_PLAYER, action, page


def dead(stage):
    if not hasattr(stage, "late_knight"):
        stage.late_knight = knight(stage, state=State.DEAD, money=240)
    return stage.late_knight


def an_heir(stage):
    return knight(stage, name="Sir Wyl", heir_of=dead(stage)).pk


URLS = {
    "knight-heir": page(ITS_PLAYER, dead),
    "knight-begin-heir": action(ITS_PLAYER, dead, name="Sir Wyl"),
    "knight-inherit": action(ITS_PLAYER, dead, person=an_heir),
}
