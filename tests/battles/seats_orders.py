from battles.models import Step
from tests.battles.order_helpers import FAILS, Ford, change
from tests.characters.in_play_helpers import improved
from tests.seats import SEATED, action, page, the

# A player who is not in command is refused by the rules, not by their seat.
ITS_LEADER = SEATED | {"ben": 422}
BATTLE, FOOT = the("ford.battle"), the("ford.foot")


def seen(stage):
    """A line's first field makes its battle, which the other fields and the arguments read."""
    stage.ford = Ford(stage)
    return stage.ford.page().version


def a_unit(stage):
    seen(stage)
    return stage.ford.foot


def yet_to_roll(stage):
    stage.ford = Ford(stage, Step.INITIATIVE)
    return stage.ford.mine


def seen_routed(stage):
    change(a_unit(stage), state="routed")
    improved(stage.ford.mine.character, "leader-of-men")
    return stage.ford.page().version


def failed_roll(stage):
    unit = a_unit(stage)
    improved(stage.ford.mine.character, "lucky")
    return stage.ford.order(stage.ada, unit, "defend", *FAILS).follows


URLS = {
    # A unit in the address that is not on this field is no error: nothing is selected.
    "battle": page(SEATED, lambda stage: a_unit(stage).host.battle, order="attack"),
    "battle-initiative": action(ITS_LEADER, BATTLE, leader=yet_to_roll),
    "battle-order": action(
        ITS_LEADER, BATTLE, seen=seen, unit=FOOT, order="attack", target=the("ford.levies")
    ),
    "battle-rally": action(ITS_LEADER, BATTLE, seen=seen_routed, unit=FOOT),
    "battle-pass": action(ITS_LEADER, BATTLE, seen=seen, leader=the("ford.mine")),
    "battle-change-roll": action(ITS_LEADER, BATTLE, event=failed_roll, amendment="lucky"),
    "battle-next-step": action(ITS_LEADER | {"ada": 422}, BATTLE, seen=seen),
}
