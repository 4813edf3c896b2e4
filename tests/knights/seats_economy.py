from copy import deepcopy

from knights.services import manors, tables
from tests.knights.cast import knight
from tests.knights.seats_winter import at, winter
from tests.seats import ITS_PLAYER, action, the

KNIGHT = the("knight")


def a_manor(stage):
    manors.gain(stage.knight, "Durnford", by=stage.ada.seat)
    return stage.knight.manors.last()


def with_a_manor(stage):
    holder = at("economy")(stage)
    manors.gain(holder, "Durnford", by=stage.ada.seat)
    return holder


def at_a_note(stage):
    writer = at("stable")(stage)
    tables.fill_in("figures", "stable-as-note", {"value": 1}, by=deepcopy(stage.nora.seat))
    return writer


URLS = {
    "manor-gain": action(ITS_PLAYER, KNIGHT, name="Durnford", income=8, note="By the Avon."),
    "manor-edit": action(ITS_PLAYER, KNIGHT, row=a_manor, name="Great Durnford"),
    "manor-lose": action(ITS_PLAYER, KNIGHT, row=a_manor),
    "manor-pass": action(
        ITS_PLAYER, KNIGHT, row=a_manor, to=lambda stage: knight(stage, stage.ben)
    ),
    "knight-income": action(ITS_PLAYER, KNIGHT, other_income=2),
    "winter-harvest": action(ITS_PLAYER, with_a_manor, winter=winter, steward=12),
    "winter-note": action(ITS_PLAYER, at_a_note, winter=winter, step="stable", note="A foal."),
}
