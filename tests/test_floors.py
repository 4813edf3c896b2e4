"""The database keeps to the floors that import-linter holds the code to."""

import tomllib
from pathlib import Path

from django.apps import apps
from django.db.migrations.loader import MigrationLoader

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())
LAYERS = next(
    each["layers"] for each in PROJECT["tool"]["importlinter"]["contracts"] if "layers" in each
)
FLOORS = {
    app.strip(): floor for floor, layer in enumerate(reversed(LAYERS)) for app in layer.split("|")
}


def not_downward(links):
    """Those of `(name, from app, to app)` that reach up, or across to a neighbour."""
    ours = [(name, app, to) for name, app, to in links if app in FLOORS and to != app]
    assert ours, "no link between apps was found"
    return [name for name, app, to in ours if FLOORS.get(to, -1) >= FLOORS[app]]


def test_every_app_has_a_floor():
    root = Path(__file__).parent.parent
    assert {each.parent.name for each in root.glob("*/apps.py")} <= set(FLOORS)


def test_foreign_keys_point_only_downward():
    assert not not_downward(
        (str(field), model._meta.app_label, field.related_model._meta.app_label)
        for model in apps.get_models()
        for field in [*model._meta.local_fields, *model._meta.local_many_to_many]
        if field.related_model
    )


def test_migrations_depend_only_on_the_floors_below():
    nodes = MigrationLoader(None).graph.node_map
    assert not not_downward(
        (f"{key} needs {parent.key}", key[0], parent.key[0])
        for key, node in nodes.items()
        for parent in node.parents
    )
