from tests.houses.founding_helpers import ARMS
from tests.seats import ITS_PLAYER, action, the

URLS = {"knight-arms": action(ITS_PLAYER, the("knight"), **ARMS)}
