from characters.services.narrator import cast
from journal.models import PreparedScene
from journal.prepared import editing


def npc(table, name="Harl", template="bandit"):
    """Hidden, as the Narrator's own start."""
    [made] = cast.create_from_template(template, name, 1, by=table.nora.seat)
    return made


def prepared(table, name="The ford", *foes, kind="no-turns", pages=(), **more):
    more = {"party_side": "blue", "kind": kind, "name": name} | more
    return editing.create(dict.fromkeys(foes, "red"), pages, by=table.nora.seat, **more)


def now(scene):
    return PreparedScene.objects.get(pk=scene.pk)
