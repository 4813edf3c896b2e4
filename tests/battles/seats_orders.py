from battles.models import Step
from tests.battles.order_helpers import FAILS, Ford, change
from tests.characters.in_play_helpers import improved
from tests.seats import SEATED, action, page

# A player who is not in command is refused by the rules, not by their seat.
ITS_LEADER = SEATED | {"ben": 422}


def ford(stage, step=Step.ORDERS):
    """A line's arguments are made before its form, which reads `stage.ford`."""
    stage.ford = Ford(stage, step)
    return stage.ford.battle


def with_a_routed_unit(stage):
    battle = ford(stage)
    improved(stage.ford.mine.character, "leader-of-men")
    change(stage.ford.foot, state="routed")
    return battle


def with_a_failed_order(stage):
    battle = ford(stage)
    improved(stage.ford.mine.character, "lucky")
    stage.failed = stage.ford.order(stage.ada, stage.ford.foot, "defend", *FAILS)
    return battle


def seen(stage):
    return stage.ford.page().version


def mine(stage):
    return stage.ford.mine


def foot(stage):
    return stage.ford.foot


def levies(stage):
    return stage.ford.levies


URLS = {
    "battle": page(SEATED, ford, unit=foot, order="attack"),
    "battle-initiative": action(
        ITS_LEADER, lambda stage: ford(stage, Step.INITIATIVE), leader=mine
    ),
    "battle-order": action(ITS_LEADER, ford, seen=seen, unit=foot, order="attack", target=levies),
    "battle-rally": action(ITS_LEADER, with_a_routed_unit, seen=seen, unit=foot),
    "battle-pass": action(ITS_LEADER, ford, seen=seen, leader=mine),
    "battle-change-roll": action(
        ITS_LEADER, with_a_failed_order, event=lambda stage: stage.failed.follows, amendment="lucky"
    ),
    "battle-next-step": action(ITS_LEADER | {"ada": 422}, ford, seen=seen),
}
