from knights.services.health import harm
from tests.knights.cast import knight
from tests.seats import ITS_PLAYER, action, the


def a_major_wound(stage):
    harm.take_blow(stage.knight, 20, [], by=stage.ada.seat)
    return stage.knight.wounds.last()


URLS = {
    "knight-fall": action(ITS_PLAYER, knight, feet=12),
    "knight-major-wound": action(ITS_PLAYER, the("knight"), wound=a_major_wound),
}
