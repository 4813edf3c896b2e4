from functools import cache, partial
from typing import Any

from django.db import migrations

from houses.migrations._ids import type_id, unit_id
from rules.migrations._keys import catalog_key


def fill(apps: Any, schema_editor: Any) -> None:
    key_in = cache(partial(catalog_key, apps))
    for house in apps.get_model("houses", "House").objects.select_related("campaign"):
        key = partial(key_in, house.campaign)
        if house.realm:
            house.realm_entry_id = key("realms", house.realm)
            house.save(update_fields=["realm_entry"])
        for holding in house.holdings.all():
            _fill_holding(holding, key, apps)
            house.people.filter(holding_key=holding.pk).update(holding=holding)
        for turn in house.turns.exclude(action=None):
            house.actions.create(month=turn.month, event_id=turn.action_id)
        house.turns.filter(called_with=None, roll=None, fortune=None).delete()


def _fill_holding(holding: Any, key: Any, apps: Any) -> None:
    holding.entry_id = key("holdings", holding.slug)
    holding.former_id = key("holdings", holding.former_slug) if holding.former_slug else None
    holding.save(update_fields=["entry", "former"])
    for resource, points in holding.invested.items():
        holding.investments.create(resource=resource, points=points)
    if not holding.training:
        return
    unit = apps.get_model("houses", "HouseUnit").objects.create(
        pk=unit_id(holding.pk),
        holding=holding,
        training_id=key("trainings", holding.training),
        is_upgraded=holding.is_upgraded,
    )
    for position, slug in enumerate(holding.types):
        pk = type_id(holding.pk, position, slug)
        unit.types.create(pk=pk, entry_id=key("unit_types", slug), position=position)
    for ability, rank in holding.ranks.items():
        unit.ranks.create(ability=ability, rank=rank)


class Migration(migrations.Migration):
    dependencies = [("houses", "0002_investments_and_units")]

    operations = [migrations.RunPython(fill)]
