"""A battle that has not begun, hidden reinforcements, and a hidden unit's survivors."""

from battles.ending import recording, survivors
from battles.models import Battle, Step
from battles.setup import battles, beginning, units
from rules.sifrp.warfare import hosts
from rules.store import rulebook

CANARIES = {"a battle being set up": "Bittercress", "hidden reinforcements": "Stitchwort"}


def hide(stage):
    by, book = stage.nora.seat, rulebook(stage.campaign)
    # Only one can be under way, so any other is set aside until this one is over.
    others = Battle.objects.filter(campaign=stage.campaign).exclude(step=Step.SETUP)
    set_aside = list(others)
    others.update(step=Step.ENDED)
    waiting = battles.create([battles.Side(stage.house), battles.Side(name="Bittercress")], by=by)
    fought = battles.create([battles.Side(), battles.Side()], by=by)
    beginning.begin(fought, by=by)
    scouts = hosts.new_unit(book.trainings["green"], [book.unit_types["scouts"]], book)
    units.add_new(fought.hosts.last(), [scouts], name="Stitchwort", is_hidden=True, by=by)
    survivors.stop(fought, 1, by=by)
    recording.write(fought, by=by)
    Battle.objects.bulk_update(set_aside, ["step"])
    return [("battles", (), {}), *(("battle", (each.pk,), {}) for each in (waiting, fought))]
