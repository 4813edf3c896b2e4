"""Gives each scene the sides that it had: the players' characters, and the Narrator's."""

from typing import Any
from uuid import UUID, uuid5

from django.db import migrations

OLD_KEY = "has_changed_sides"
# By whether it is the players' side.
SIDES = {
    True: {"place": 1, "name": "The party", "colour": "blue", "is_shown": False},
    False: {"place": 2, "name": "Opponents", "colour": "red", "is_shown": False},
}


def fill(apps: Any, schema_editor: Any) -> None:
    for scene in apps.get_model("scenes", "Scene").objects.iterator():
        Filling(apps, scene).run()


class Filling:
    def __init__(self, apps: Any, scene: Any) -> None:
        self.scene = scene
        self.sides = apps.get_model("scenes", "Side").objects
        self.characters = apps.get_model("characters", "Character").objects
        changes = apps.get_model("campaigns", "Change").objects
        self.changes = changes.filter(campaign=scene.campaign_id).order_by("number", "pk")
        self.keys = {each: uuid5(scene.pk, str(SIDES[each]["colour"])) for each in SIDES}

    def run(self) -> None:
        history = self.changes.filter(row_kind="participant")
        entries = history.filter(key="", after__scene=str(self.scene.pk))
        everyone = list(self.scene.participants.all())
        rows = {*entries.values_list("row_id", flat=True), *(str(each.pk) for each in everyone)}
        moves = history.filter(key=OLD_KEY, row_id__in=rows)
        in_force = []
        for change in (entries | moves).all():
            self._rewrite(change)
            if not change.undone_by:
                in_force.append(change)
        for each in everyone:
            each.side_id = self._side(each.character_id, each.has_changed_sides)
            each.save(update_fields=["side"])
        # Someone who entered before the ledger did needs their first side to stay.
        firsts = {str(each.pk): str(each.side_id) for each in everyone}
        for change in reversed(in_force):
            firsts[change.row_id] = change.before
        for is_party, pk in self.keys.items():
            first_use = next((each for each in in_force if str(pk) in each.links), None)
            if first_use or str(pk) in firsts.values():
                self.sides.create(pk=pk, scene=self.scene, **SIDES[is_party])
            if first_use and str(pk) not in firsts.values():
                self._add_before(first_use, is_party)

    def _side(self, character: UUID, has_changed: bool) -> UUID:
        is_a_players = self.characters.filter(pk=character, player__isnull=False).exists()
        return self.keys[is_a_players != has_changed]

    def _rewrite(self, change: Any) -> None:
        if change.key:
            change.key = "side"
            change.before = str(self._side(change.subject_id, change.before))
            change.after = str(self._side(change.subject_id, change.after))
            change.links = sorted({change.before, change.after})
        else:
            change.after["side"] = str(self._side(change.subject_id, change.after.pop(OLD_KEY)))
            change.links = sorted({*change.links, change.after["side"]})
        change.save()

    def _add_before(self, use: Any, is_party: bool) -> None:
        """So that undoing the action that first needed the side removes the side too."""
        self.changes.create(
            campaign_id=use.campaign_id,
            action=use.action,
            number=use.number,
            type="row",
            row_kind="side",
            row_id=str(self.keys[is_party]),
            after={"scene": str(self.scene.pk), **SIDES[is_party]},
            links=[str(self.scene.pk)],
        )
        # Changes of one number are in the order of their ids, so the later ones get new ids.
        together = self.changes.filter(number=use.number)
        start = together.filter(row_id=use.row_id, key=use.key, action=use.action).first()
        for later in list(together.filter(pk__gte=start.pk))[:-1]:
            self.changes.filter(pk=later.pk).delete()
            later.pk = None
            later.save()


class Migration(migrations.Migration):
    dependencies = [("scenes", "0006_sides")]

    operations = [migrations.RunPython(fill)]
