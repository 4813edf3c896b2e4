"""A released database's catalog, house rules and proposals, carried forward."""

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState

from rules.events import ProposedDrawback
from rules.migrations._keys import catalog_key
from rules.models import CatalogEntry


class OldDatabase:
    """Tables of their own that hide the test database's, until the test is rolled back."""

    def __init__(self):
        self.graph, self.state = MigrationLoader(None).graph, ProjectState()
        self.applied = set()
        with connection.cursor() as cursor:
            cursor.execute("CREATE SCHEMA old; SET LOCAL search_path TO old, public")

    def migrate(self, name):
        for key in self.graph.forwards_plan(("rules", name)):
            if key not in self.applied:
                connection.check_constraints()
                with connection.schema_editor() as editor:
                    self.state = self.graph.nodes[key].apply(self.state, editor)
                self.applied.add(key)

    def rows(self, model):
        return self.state.apps.get_model(model).objects


@pytest.fixture
def old_database(db):
    database = OldDatabase()
    database.migrate("0001_initial")
    return database


def test_house_rules_join_the_catalog_under_their_new_kinds(old_database):
    campaign = old_database.rows("campaigns.Campaign").create(name="Old", game="sifrp", month=1)
    shipped = {("gear", "torch"): {"name": "Torch", "group": "Personal", "price": "1 cp"}}
    shipped["twists", "outgrow"] = {"name": "Outgrow", "quells": True}
    for place, ((kind, slug), data) in enumerate(shipped.items()):
        old_database.rows("rules.CatalogEntry").create(
            game="sifrp", kind=kind, slug=slug, position=place, data=data
        )
    for kind, slug, data in [
        ("gear", "torch", {"price": 9}),
        ("gear", "abc", {"name": "Eel Trap", "group": "Tools"}),
        ("moves", "aim", {"boon": "aimed"}),
        ("deeds", "tactics", {"difficulty": 12}),
        ("twists", "outgrow", {"name": "Mend", "quells": False}),
    ]:
        old_database.rows("rules.HouseRule").create(
            campaign=campaign, kind=kind, slug=slug, data=data
        )

    old_database.migrate("0003_one_catalog_table")

    own = CatalogEntry.objects.filter(campaign=campaign.pk)
    assert list(own.values_list("slug", "name", "group", "overrides")) == [
        ("torch", None, None, "sifrp/gear/torch"),
        ("abc", "Eel Trap", "Tools", None),
        ("aim", None, None, "sifrp/moves/aim"),
        ("tactics", None, None, "sifrp/special_tests/tactics"),
        ("outgrow", "Mend", None, "sifrp/destiny_uses/outgrow"),
    ]
    assert own.get(slug="outgrow").data == {"ends_drawback": False}
    assert CatalogEntry.objects.get(pk="sifrp/destiny_uses/outgrow").data == {"ends_drawback": True}
    assert own.get(slug="aim").data == {"grants": "aimed"}
    keys = [
        catalog_key(old_database.state.apps, campaign, "gear", slug) for slug in ("torch", "abc")
    ]
    assert keys == ["sifrp/gear/torch", f"{campaign.pk}/gear/abc"]


def test_a_waiting_proposal_keeps_what_was_typed(old_database):
    campaign = old_database.rows("campaigns.Campaign").create(name="Old", game="sifrp", month=1)
    ada = old_database.rows("campaigns.Account").create(name="Ada", folded="ada")
    seat = old_database.rows("campaigns.Seat").create(campaign=campaign, account=ada, role="player")
    subject = old_database.rows("campaigns.Subject").create(
        campaign=campaign, kind="character", name="Al"
    )
    typed = {"answers": {"name": "Frail"}, "callouts": ["-1 to Health."]}
    old_database.rows("campaigns.Request").create(
        subject=subject,
        kind="custom-drawback",
        asked_by=seat,
        details=typed | {"edited_at": "house-rule-proposal"},
    )

    old_database.migrate("0004_typed_events")

    proposal = ProposedDrawback.model_validate(old_database.rows("campaigns.Request").get().details)
    assert (proposal.answers, proposal.callouts) == ({"name": "Frail"}, ("-1 to Health.",))
