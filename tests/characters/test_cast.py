"""The Narrator's cast, and Cohorts."""

from dataclasses import replace

from campaigns.models import Event, State
from characters.models import Character
from characters.services.gear import trading
from characters.services.narrator import cast, leaving_play
from tests.table import KNIGHT, validation

LEADER = replace(KNIGHT, qualities=["flaw=thievery", "cohort"])


def named(name):
    return Character.objects.get(name=name)


def test_every_template_is_legal_in_play_and_has_a_weapon_in_hand(table, book):
    assert list(book.templates) == ["guard", "knight", "maester", "courtier", "bandit"]
    for slug in book.templates:
        now = validation(cast.create_from_template(slug, "", 1, by=table.nora.seat)[0])
        assert not now.problems
        assert now.sheet.in_hand
        assert now.sheet.ranks.keys() <= {*book.abilities, *book.specialties}


def test_a_band_is_numbered_and_a_copy_has_things_of_its_own(table):
    aldo = table.character()
    table.nora.does("cast-from-template", source="bandit", count=2)
    table.nora.does("cast-from-template", source=named("Bandit 2").pk)
    table.nora.does("cast-from-template", source=aldo.pk, name="Ser Twin")
    hidden = Character.objects.filter(visibility="hidden", state="approved", player=None)
    assert [each.name for each in hidden] == ["Bandit 1", "Bandit 2", "Bandit 3", "Ser Twin"]
    twin = named("Ser Twin")
    assert (validation(twin).sheet.ranks, twin.coin, twin.qualities.get().choice) == (
        KNIGHT.ranks,
        0,
        "thievery",
    )
    assert twin.items.count() == aldo.items.count() > 0
    assert "12" in table.nora.is_refused("cast-from-template", source="bandit", count=13)


def test_players_read_of_a_hidden_character_nowhere_until_it_is_handed_over(table):
    house, aldo = table.house, table.character()
    spy = cast.create_from_template("courtier", "Whisper", 1, by=table.nora.seat)[0]
    Character.objects.filter(pk=spy.pk).update(house=house, is_steward=True, coin=50)
    table.nora.does("character-begin", name="Whisper’s aunt", hidden="on")
    table.nora.does("party-award", characters=spy.pk, xp=3, reason="Spying")
    trading.hand_coin(spy, 5, "A bribe", aldo, by=table.nora.seat)
    pages = [
        ("campaign",),
        ("cast",),
        ("log",),
        ("requests",),
        ("house", house),
        ("house-household", house),
    ]
    pages += [("house-month", house), ("character", aldo), ("character-gear", aldo)]
    for each in [*pages, ("character-ledger", aldo)]:
        assert "Whisper" not in table.ada.reads(*each), each
    assert "Whisper" not in table.ada.reads("character-panel", aldo, test="will")
    assert table.ada.get("character", spy).status_code == 404
    assert "Whisper" in table.nora.reads("cast")

    table.nora.does("hand-over", spy, player=table.ben.seat.pk)
    assert "Whisper is revealed." in table.ada.reads("log")
    assert "played by Ben" in table.nora.is_refused("cast-hidden", spy, hidden="true")


def test_a_cohort_is_no_higher_in_status_has_half_the_xp_and_takes_the_benefit_to_the_grave(table):
    aldo = table.character(LEADER)
    row, destiny = aldo.qualities.get(entry__slug="cohort").pk, named("Ser Aldo").destiny
    lord, guard = (
        cast.create_from_template(s, "", 1, by=table.nora.seat)[0] for s in ("courtier", "guard")
    )
    lord.set_rank("status", 5)
    link = ("character-cohort", aldo)
    assert "Status 5 is too high" in table.nora.is_refused(*link, row=row, cohort=lord.pk)
    assert "their own Cohort" in table.nora.is_refused(*link, row=row, cohort=aldo.pk)
    table.nora.does(*link, row=row, cohort=guard.pk)
    table.nora.does("hand-over", guard, player=table.ada.seat.pk)
    assert "Cohort: Guard" in table.ada.reads("character", aldo)
    served = validation(guard)
    assert not served.passed_by(served.sheet.raised({"status": 2}))
    assert served.passed_by(served.sheet.raised({"status": 3}))

    table.nora.does("party-award", whole_party="true", xp=7, reason="The ford")
    assert (named("Ser Aldo").xp, named("Guard").xp) == (7, 3)
    assert table.last_event.follows == Event.objects.get(kind="award", subject=aldo)
    table.nora.does("party-award", whole_party="true", xp=1, reason="Half of 1 is 1")
    assert named("Guard").xp == 4

    leaving_play.leave(guard, State.DEAD, "An arrow", by=table.nora.seat)
    assert not aldo.qualities.filter(entry__slug="cohort")
    assert named("Ser Aldo").destiny == destiny


def test_a_copy_of_a_template_is_reopened_with_no_budgets_to_spend(table):
    [guard] = cast.create_from_template("guard", "", 1, by=table.nora.seat)
    [twin] = cast.copy(guard, "Twin", 1, by=table.nora.seat)
    table.nora.does("narrator-reopen", twin)
    assert validation(twin).problems == []
    page = table.nora.reads("character-builder", twin, "abilities")
    assert "ranks cost no XP here" in page
    assert "Ability XP" not in page


def test_the_narrators_hidden_drafts_are_not_listed_beside_one_that_players_may_read(table):
    table.nora.does("character-begin", name="Whisper", hidden="on")
    asked = table.submitted(replace(KNIGHT, qualities=["flaw=thievery", "heir"]), table.nora)
    page = table.ada.reads("request", asked)
    assert "Rolled and chosen" in page
    assert "Whisper" not in page


def test_a_copy_has_none_of_the_dents_and_notches_of_its_original(table):
    [guard] = cast.create_from_template("guard", "", 1, by=table.nora.seat)
    guard.items.update(dents=1, notches=1)
    [twin] = cast.copy(guard, "Twin", 1, by=table.nora.seat)
    assert set(twin.items.values_list("dents", "notches")) == {(0, 0)}
