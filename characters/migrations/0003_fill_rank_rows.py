"""Moves what a sheet kept as JSON, or by slug, into its rows."""

from typing import Any
from uuid import uuid4

from django.db import migrations

from characters.migrations._catalog import Catalog

TONGUE = "language:"


def fill(apps: Any, schema_editor: Any) -> None:
    catalog, taken = Catalog(apps), set[str]()
    characters = apps.get_model("characters", "Character").objects.order_by("created_at")
    for character in characters.defer("entry").iterator():
        _fill_ranks(character, catalog)
        _link_holdings(character, catalog, taken)
        taken.update(character.old_bought_off)
        counts = character.state_counts
        character.states = {key: counts.get(key, 1) for key in character.old_states}
        character.save(update_fields=["states"])


def _fill_ranks(character: Any, catalog: Catalog) -> None:
    values = character.old_ranks | {TONGUE + name: n for name, n in character.old_languages.items()}
    for key in values | character.advances:
        is_ability = not key.startswith(TONGUE) and "." not in key
        free, least = (2, 1) if is_ability else (0, 0)
        # Version 1's undo could take a rank out of range.
        value, gained = min(max(values.get(key, free), least), 10), character.advances.get(key, 0)
        if value == free and not gained:
            continue
        if key.startswith(TONGUE):
            character.languages.create(name=key.removeprefix(TONGUE), value=value, gained=gained)
        else:
            kind = "abilities" if is_ability else "specialties"
            entry = catalog.key(character.campaign_id, kind, key)
            character.ranks.create(entry_id=entry, value=value, gained=gained)


def _link_holdings(character: Any, catalog: Catalog, taken: set[str]) -> None:
    """A copy has its original's keys for what was bought off, which are `taken` by now."""
    campaign, held = character.campaign_id, set()
    for quality in character.qualities.all():
        held.add(str(quality.pk))
        quality.entry_id = catalog.key(campaign, "qualities", quality.slug)
        quality.chosen_id = catalog.weapon(campaign, quality.choice)
        quality.save(update_fields=["entry", "chosen"])
    for pk, (slug, choice) in character.old_bought_off.items():
        if pk not in held:  # Or else buying it off was undone.
            entry = catalog.key(campaign, "qualities", slug)
            chosen = catalog.weapon(campaign, choice)
            own = uuid4() if pk in taken else pk
            character.bought_off.create(pk=own, entry_id=entry, choice=choice, chosen_id=chosen)
    for place, slug in enumerate(dict.fromkeys(character.old_goals), 1):
        character.goals.create(entry_id=catalog.key(campaign, "qualities", slug), place=place)
    for item in character.items.all():
        item.entry_id, item.given_name = catalog.item(campaign, item.good, item.given_name)
        item.save(update_fields=["entry", "given_name"])


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_rank_rows")]

    operations = [migrations.RunPython(fill)]
