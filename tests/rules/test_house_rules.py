"""House rules at the table."""

import pytest

from campaigns.models import Campaign, Request
from campaigns.problems import Refusal
from characters.services.growth import qualities
from houses.proposals import BeginProject
from houses.services import projects
from rules import store
from rules.services import house_rules, proposals
from rules.sifrp.character.derived import Derived
from rules.sifrp.requirements import describe
from rules.sifrp.rolling.pools import build_test
from rules.sifrp.rolling.roll_setup import RollSetup
from tests.characters.in_play_helpers import now
from tests.houses.holding_helpers import stored

pytestmark = pytest.mark.usefixtures("forget_releases")


def book_of(table):
    return store.rulebook(Campaign.objects.get(pk=table.campaign.pk))


def add(table, kind, name, **data):
    return house_rules.add_entry(kind, {"name": name, **data}, by=table.nora.seat)


def form(table, kind, slug, **changes):
    original = house_rules.existing(Campaign.objects.get(pk=table.campaign.pk), kind, slug)
    return original.answers() | {"version": house_rules.version_of(original)} | changes


def change(table, kind, slug, **changes):
    table.nora.does("house-rule-change", kind, slug, **form(table, kind, slug, **changes))


def row(kind, head, **answers):
    return {f"{kind}-0-is": head} | {f"{kind}-0-{key}": value for key, value in answers.items()}


def test_a_custom_benefit_changes_a_roll_and_cannot_be_deleted_while_held(table):
    knight = table.character()
    effect = row("effects", "result", times=3, on0="agility", when0="new", situation="On ice")
    said = "On Agility, when “On ice”, +3 to the result."
    assert said in table.nora.reads(
        "house-rule-new", "benefit", version="", name="Skater", **effect
    )
    table.nora.does("house-rule-add", "benefit", name="Skater", **effect)
    added, book = table.last_event, book_of(table)
    skater = book.benefits.find("Skater")
    assert "House rule" in table.ada.reads("catalog", q="skater")
    qualities.give(knight, skater, "", knight.sheet(book))
    on_ice = Derived(knight.sheet(book), skater.effects[0].when).base_context
    plain = build_test(knight.sheet(book), RollSetup("agility")).test.pool.modifier
    assert build_test(on_ice.sheet, RollSetup("agility"), on_ice).test.pool.modifier == plain + 3
    assert f"A change affects {knight}" in table.nora.reads("house-rule", "qualities", skater.slug)
    assert knight.name in table.nora.is_refused("house-rule-delete", "qualities", skater.slug)
    choosing = form(table, "qualities", skater.slug, chooses="ability")
    assert "in use" in table.nora.is_refused(
        "house-rule-change", "qualities", skater.slug, **choosing
    )
    knight.qualities.filter(entry__slug=skater.slug).delete()
    table.nora.does("house-rule-delete", "qualities", skater.slug)
    assert not table.campaign.house_rules.exists()
    added.refresh_from_db()
    assert (added.text, added.note) == ("House rule: Skater is added.", said)


def test_a_change_is_only_the_difference_and_only_for_this_campaign(table):
    stale = form(table, "weapons", "mace", price="1")
    change(table, "weapons", "mace", price="60", coin="cp")
    assert table.campaign.house_rules.get().data == {"price": 60}
    assert "60 cp" in table.ada.reads("catalog", q="mace")
    assert "Before this house rule: It costs 50 ss." in table.ada.reads("house-rules")
    assert store.rulebook(table.otto.seat.campaign).weapons["mace"].price == 50 * 56
    assert "changed since" in table.nora.is_refused("house-rule-change", "weapons", "mace", **stale)
    table.nora.does("house-rule-restore", "weapons", "mace")
    assert book_of(table).weapons["mace"].price == 50 * 56


def test_what_is_hidden_is_refused_but_kept_by_whoever_has_it(table):
    knight, draft = table.character(), table.blank()
    for kind, slug in (("weapons", "longsword"), ("qualities", "tough")):
        table.nora.does("house-rule-hide", kind, slug, hidden="true")
    assert "Longsword" in table.ada.reads("character", knight)
    assert "Nothing matches" in table.ada.reads("catalog", chapter="weapons", q="longsword")
    assert "House rule Hidden" in table.nora.reads("catalog", chapter="weapons", q="longsword")
    assert "not available" in table.ada.is_refused("draft-take", draft, quality="tough")
    assert "not available" in table.ada.is_refused("growth-take", knight, quality="tough")
    buying = {"good": "weapons/longsword", "make": "common"}
    assert "No shop sells" in table.ada.is_refused("draft-buy", table.draft(), **buying)
    assert "ages require" in table.nora.is_refused(
        "house-rule-hide", "qualities", "flaw", hidden="true"
    )


def test_requirements_never_form_a_circle_and_what_they_name_stays(table):
    first = add(table, "qualities", "First")
    second = add(table, "qualities", "Second", requires=[{"quality": first.slug}])
    circle = form(table, "qualities", first.slug, **row("requires", "quality", quality=second.slug))
    refusal = table.nora.is_refused("house-rule-change", "qualities", first.slug, **circle)
    assert "require each other" in refusal
    with pytest.raises(Refusal, match="needed by Second"):
        house_rules.delete("qualities", first.slug, by=table.nora.seat)


def test_the_narrator_edits_and_accepts_a_players_drawback(table):
    effect = row("effects", "health", times=-1)
    table.ada.does("house-rule-propose", table.blank(), name="Frail <b>", **effect)
    asked = Request.objects.get(kind=proposals.KIND)
    assert not book_of(table).drawbacks.find("Frail <b>")
    assert "-1 to Health. " in table.nora.reads("request", asked)
    assert "Edit it first" in table.nora.reads("request", asked)
    assert "-1 to Health." in table.nora.reads("house-rule-proposal", asked)
    table.nora.does(
        "house-rule-accept", asked, name="Brittle", **row("effects", "health", times=-2)
    )
    assert book_of(table).drawbacks.find("Brittle").effects[0].by.times == -2
    assert "no longer open" in table.nora.is_refused("house-rule-accept", asked, name="Again")


def test_a_units_long_range_can_be_changed(table):
    change(table, "figures", "long-range", value="300")
    assert book_of(table).figure("long-range") == 300


def test_unconfirmed_values_are_settled_and_confirmed_ones_are_not_open(table):
    assert table.house
    assert table.house.name in table.nora.reads("house-rule", "tournaments", "local")
    change(table, "tournaments", "local", wealth="3", influence="2 D6")
    change(table, "special_tests", "tactics", difficulty="12")
    change(table, "figures", "least-sprint")
    book = book_of(table)
    assert (book.tournaments["local"].wealth, book.tournaments["local"].influence) == (3, "2d6")
    assert book.special_tests["tactics"].difficulty == 12
    assert not book.figures["least-sprint"].unconfirmed
    assert table.nora.get("house-rule", "figures", "founding-dice").status_code == 404


def test_an_upgrade_keeps_changes_to_entries_that_it_alters_or_drops(table, release):
    change(table, "weapons", "mace", price="7")
    change(table, "weapons", "whip", price="9")
    change(table, "qualities", "tough", **row("requires", "quality", quality="fast"))
    add(table, "qualities", "Sailor", effects=[{"dice": 1, "when": "at-sea", "weapon": "flail"}])
    release(
        {
            ("weapons", "mace"): {"name": "War Mace", "price": "1 ss"},
            ("weapons", "whip"): None,
            ("weapons", "flail"): None,
            ("qualities", "fast"): {"requires": [{"quality": "tough"}]},
        },
    )
    book = book_of(table)
    assert (book.weapons["mace"].name, book.weapons["mace"].price) == ("War Mace", 7 * 56)
    assert (book.weapons["whip"].name, book.weapons["whip"].price) == ("Whip", 9 * 56)
    assert describe(book.qualities["tough"].requires, book) == "Fast"
    assert "Tough" not in describe(book.qualities["fast"].requires, book)
    assert "with the Flail" in table.nora.reads("house-rules")
    assert "whip" not in store.rulebook(Campaign(game="sifrp")).weapons


def test_pages_stand_with_holdings_of_every_kind_and_a_crippling_drawback(table):
    knight, house = table.character(), table.house
    effects = [{"fortunes": "1d6"}, {"fortunes_dice": -3}]
    for kind in ("domain", "stronghold", "feature", "wealth"):
        size = {"size": 1} if kind == "stronghold" else {}
        data = {"name": f"Odd {kind}", "kind": kind, "cost": {"power": 1}, "effects": effects}
        entry = house_rules.add_entry("holdings", data | size, by=table.nora.seat)
        estate = house.estate(book_of(table))
        domain = "".join(each.key for each in estate.of_kind("domain")[:1])
        project = projects.project_of(estate, BeginProject(holding=entry.slug, domain=domain))
        assert not project.obstacles
        stored(house, entry.slug, entry.cost, domain_id=project.domain or None)
    barred = {"forbid": 1, "on": ["status", "agility", "fighting", "endurance"]}
    curse = add(table, "qualities", "Hexed", group="drawback", effects=[barred, {"dice": -5}])
    qualities.give(knight, curse, "", knight.sheet(book_of(table)))
    assert "Hexed" in table.ada.reads("character", knight)
    assert "Odd stronghold" in table.nora.reads("house", house)
    assert house.name in table.nora.reads("house-month", house)
    assert house.name in table.nora.is_refused("house-rule-delete", "holdings", entry.slug)


def test_a_use_of_fatigue_can_be_changed_or_hidden(table):
    nora, ada, aldo = table.nora, table.ada, table.character()
    assert "Ignore one wound" in nora.reads("house-rules")
    assert "Take 1 fatigue to" in nora.reads("house-rule", "destiny_uses", "strain-wound")
    version = house_rules.version_of(
        house_rules.existing(table.campaign, "destiny_uses", "strain-wound")
    )
    change = {"version": version, "name": "Grit your teeth", "begins": "ignoring-injuries"}
    nora.does("house-rule-change", "destiny_uses", "strain-wound", **change)
    ada.does("character-destiny-use", aldo, use="strain-wound")
    assert (now(aldo).fatigue, now(aldo).states) == (1, {"ignoring-injuries": 1})

    assert b"strain-action" in ada.get("character", aldo).content
    nora.does("house-rule-hide", "destiny_uses", "strain-action", hidden="true")
    assert b"strain-action" not in ada.get("character", aldo).content
    assert "turned off" in ada.is_refused("character-destiny-use", aldo, use="strain-action")


def test_a_narrators_own_drawback_is_added_at_once_and_names_no_character(table):
    draft = table.draft()
    table.nora.does("house-rule-propose", draft, name="Hexed")
    assert "Hexed" in table.ada.reads("catalog", q="hexed")
    assert not draft.requests.exists()
