"""A campaign's own foes and horses, NPCs made from them, and typed belongings."""

from knights.gear import gear_of
from knights.models import Knight
from rules.pendragon.combat.fighters import Mount, Worn
from rules.pendragon.derived import derive
from rules.store import pendragon
from tests.files.test_round_trips import carried_over
from tests.table import text

BODY = {"siz": 40, "dex": 6, "str": 32, "con": 25, "app": 3, "armor": 15}
GIANT = BODY | {"kind": "other", "culture": "cymric", "has_shield": 0, "valorous": 12}
GIANT |= {"damage_dice": 0, "glory": 0, "worth": 250, "weapon0": "mace", "skill0": 13}


def book(table):
    table.campaign.refresh_from_db()
    return pendragon(table.campaign)


def added(table, kind, name):
    table.nora.does("pendragon-table-add", kind=kind, name=name)
    return getattr(book(table), kind).find(name).slug


def test_a_campaigns_own_foe_rides_its_own_horse_and_is_secret(round_table):
    nora = round_table.nora
    horse, foe = added(round_table, "horses", "Destrier"), added(round_table, "foes", "Giant")
    destrier = BODY | {"damage_dice": 8, "move": 7, "is_war_trained": 1}
    nora.does("pendragon-table-save", "horses", horse, **destrier)
    refused = nora.post("pendragon-table-save", "foes", foe, **GIANT | {"skill0": ""})
    assert "Enter the skill for Mace." in text(refused)
    nora.does("pendragon-table-save", "foes", foe, **GIANT, horse=horse)
    nora.does("cast-from-template", source=foe)

    giant = Knight.objects.get(name="Giant")
    sheet, gear = giant.sheet(book(round_table)), gear_of(giant, book(round_table))
    assert (derive(sheet).hit_points, derive(sheet).damage_dice) == (65, 12)
    assert (sheet.skills, sheet.as_foe.worth) == ({"mace": 13}, 250)
    assert (gear.armor.points, gear.horses) == (15, (Mount("Destrier", 8),))
    assert "Giant" in nora.reads("catalog", q="mace")
    for page, query in (("catalog", {"q": "mace"}), ("catalog", {}), ("log", {})):
        assert "Giant" not in round_table.ada.reads(page, **query)


def test_a_shipped_foe_is_saved_as_its_form_shows_it(round_table):
    for slug in ("sergeant", "bear"):
        before = book(round_table).foes[slug]
        form = round_table.nora.get("pendragon-table", "foes", slug).context["form"]
        shown = {each.name: each.value() for each in form}
        round_table.nora.does("pendragon-table-save", "foes", slug, **shown)
        changed = {"unconfirmed": "", "attributes": before.attributes | {"app": 10}}
        assert book(round_table).foes[slug] == before.model_copy(update=changed)


def test_a_bear_is_no_knight_and_crosses_campaigns_with_its_wounds(round_table):
    nora = round_table.nora
    nora.does("cast-from-template", source="bear", name="Bruin")
    bruin = Knight.objects.get()
    assert "Cymric" not in nora.reads("knight", bruin)
    assert "Cymric Knight" not in nora.reads("cast")
    nora.does("knight-blow", bruin, blow=43)
    nora.does("cast-visibility", bruin, visibility="open")
    round_table.otto.campaign = round_table.otto.seat.campaign
    copy = Knight.objects.get(pk=carried_over(round_table, bruin).pk)
    wound = copy.wounds.get()
    assert derive(copy.sheet(book(round_table))).damage_dice == 3
    assert (copy.needs_chirurgery, wound.is_mortal) == (True, True)
    assert not wound.why_no_first_aid(copy.campaign.day)


def test_a_type_fills_in_a_belonging(round_table, elad):
    ada = round_table.ada
    ada.does("knight-gain", elad, kind="gear", counts_as="partial-plate")
    ada.does("knight-gain", elad, kind="gear", counts_as="sword", name="Caliburn")
    ada.does("knight-gain", elad, kind="horse", counts_as="courser", name="Swift")
    assert "Name: Fill this in." in ada.is_refused("knight-gain", elad, kind="gear")
    gear = gear_of(elad, book(round_table))
    assert [each.slug for each in gear.weapons] == ["sword"]
    assert (gear.armor, gear.horses) == (Worn(14, -10, "plate"), (Mount("Swift", 5),))
    assert "Caliburn Counts as Sword" in ada.reads("knight-belongings", elad)
