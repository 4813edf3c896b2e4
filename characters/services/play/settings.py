from characters.services.play.consequences import Rolled  # noqa: F401
from characters.services.play.preparing import NOBODY, Others  # noqa: F401


class Setting: ...


SETTINGS: list[Setting] = []
