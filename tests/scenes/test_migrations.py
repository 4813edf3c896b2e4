from importlib import import_module

from django.apps import apps

from scenes.models import Participant
from tests.scenes.scene_helpers import duel, part


def test_whoever_had_a_victor_is_marked_as_defeated(table):
    mine, foe = duel(table)
    Participant.objects.update(is_out=True)
    Participant.objects.filter(character=foe).update(victor=part(mine))
    import_module("scenes.migrations.0003_mark_the_defeated").mark(apps, None)
    assert (part(mine).is_defeated, part(foe).is_defeated) == (False, True)
