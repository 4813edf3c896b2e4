"""A hidden foe in a fight, who has been struck and now faces a player."""

from scenes.services.setup import scene_setup
from tests.knights.cast import set_numbers
from tests.knights.fights import armed, begin, part, saxons, taps

CANARIES = {
    "a hidden foe's Hit Points in a fight": r"(?<![\w.-])7(63|71)(?![\w.-])",
    "a hidden foe's modifier in a fight": r"modifier -17\b",
}


def hide(stage):
    scene_setup.time_passes("scene", stage.nora.seat)
    mine = armed(stage, name="Sir Kay")
    begin(stage, mine)
    foe = saxons(stage)[0]
    set_numbers(foe, "attribute", {"siz": 757})
    stage.nora.does("fight-adjust", part(foe), modifier=-17)
    taps(stage.ada, mine, 10, 18, 2, 3, 3, 3, 3)
    return [("scene", (), {"acting": part(each).pk}) for each in (mine, foe)]
