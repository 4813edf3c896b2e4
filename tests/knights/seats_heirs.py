from campaigns.models import State
from knights.models import Knight
from tests.knights.cast import knight
from tests.seats import ITS_PLAYER, action, page


def dead(stage):
    found = Knight.objects.filter(campaign=stage.campaign, name="Sir Late").first()
    return found or knight(stage, name="Sir Late", state=State.DEAD, money=240)


def an_heir(stage):
    return knight(stage, name="Sir Wyl", heir_of=dead(stage)).pk


URLS = {
    "knight-heir": page(ITS_PLAYER, dead),
    "knight-begin-heir": action(ITS_PLAYER, dead, name="Sir Wyl"),
    "knight-inherit": action(ITS_PLAYER, dead, person=an_heir),
}
