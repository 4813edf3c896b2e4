"""Ser Aldo of House Test marries Alys of House Reed."""

import pytest

from campaigns.models import Event
from campaigns.services import calendar
from campaigns.undo.services import undo
from characters.services.household import membership
from families.models import Marriage, Person
from families.services import deaths, marriages, wards
from houses.models import House
from rules.sifrp.economy.money import DRAGON
from scenes.services import dispositions, turns
from scenes.services.setup import scene_setup
from tests.characters.family_helpers import other_house, person, year
from tests.characters.in_play_helpers import improved, now
from tests.families.factories import on_the_tree
from tests.rules.test_house_rules import change
from tests.scenes.scene_helpers import part, tags_for

WED = "Ser Aldo married Alys"
NO_LONGER = "House Test and House Reed are no longer allied by the marriage of Ser Aldo and Alys."


@pytest.fixture(scope="module", autouse=True)
def two_houses(sifrp_cast):
    table = sifrp_cast
    assert table.house
    table.aldo = table.character()
    table.reed = other_house(table)
    table.groom = on_the_tree(table.aldo, house=table.house)
    table.alys = person(table, "Alys", sex="female", house=table.reed)
    npc = table.character()
    table.harl = improved(npc, name="Harl", player=None, house=table.reed, visibility="known")


def wed(table):
    return marriages.marry(table.groom, table.alys, by=table.nora.seat)


def wedding(table, **dowry):
    return {"year": year(table), "who": table.alys.pk, **dowry}


def scores(table, resource="wealth"):
    return [getattr(House.objects.get(pk=each.pk), resource) for each in (table.house, table.reed)]


def pay(table, marriage, amount, kind, seen=0):
    given = {"dowry": amount, "dowry_kind": kind, "dowry_payer": table.alys.pk}
    return table.nora.post("dowry-pay", marriage, seen=seen, **given)


def show(house, visibility):
    House.objects.filter(pk=house.pk).update(visibility=visibility)


def test_a_wedding_shows_on_both_houses_and_reaches_their_open_pages(table):
    assert "Alliances" not in table.ada.reads("house", table.house)
    before = table.last_event
    wed(table)
    assert f"House Reed {WED}" in table.ada.reads("house", table.house)
    assert f"House Test {WED}" in table.ada.reads("house", table.reed)
    assert "are allied by the marriage of Ser Aldo and Alys" in table.ada.reads("log")
    assert "log.wedding" in tags_for(table.ada, before)
    assert b"log.wedding" in table.ada.get("house", table.reed).content


def test_a_marriage_within_a_house_is_no_alliance(table):
    marriages.marry(table.groom, person(table, "Jeyne", house=table.house), by=table.nora.seat)
    assert "Alliances" not in table.nora.reads("house", table.house)


def test_death_or_annulment_ends_it_and_undoing_that_restores_it(table):
    marriage, _ = wed(table)
    for end, why in (
        (lambda: deaths.die(table.alys, by=table.nora.seat), "Alys is dead"),
        (lambda: marriages.end(marriage, by=table.nora.seat), "The marriage was ended"),
    ):
        event = end()
        page = table.ada.reads("house", table.house)
        assert "1 former alliance" in page
        assert why in page
        assert table.last_event.text == NO_LONGER
        undo(event, by=table.nora.seat)
        assert "former alliance" not in table.ada.reads("house", table.house)


def test_it_lasts_when_a_spouse_moves_to_the_other_house(table):
    Person.objects.filter(pk=table.groom.pk).update(house=None)
    wed(table)
    membership.move(now(table.aldo), table.reed, "", by=table.nora.seat)
    assert f"House Reed {WED}" in table.ada.reads("house", table.house)


def test_the_dowry_is_paid_with_the_wedding_and_undone_with_it(table):
    table.nora.does(
        "person-add-relative", table.aldo, "spouse", **wedding(table, dowry=3, dowry_kind="wealth")
    )
    assert scores(table) == [28, 22]
    assert "Dowry: 3 Wealth, from the family of Alys" in table.ada.reads("house", table.house)
    undo(Event.objects.get(kind="wedding"), by=table.nora.seat)
    assert scores(table) == [25, 25]
    assert not Marriage.objects.exists()


def test_a_dowry_that_cannot_be_paid_stops_the_wedding(table):
    given = wedding(table, dowry=26, dowry_kind="wealth")
    refusal = table.nora.is_refused("person-add-relative", table.aldo, "spouse", **given)
    assert "That needs 26 Wealth, and House Reed has 25 available" in refusal
    assert not Marriage.objects.exists()


def test_a_dowry_for_a_past_wedding_is_refused_and_not_dropped(table):
    given = wedding(table, dowry_kind="treasury", dowry_payer="other") | {"year": year(table) - 1}
    assert "dowry" in table.nora.is_refused(
        "person-add-relative", table.aldo, "spouse", **given, dowry=3
    )
    table.nora.does("person-add-relative", table.aldo, "spouse", **given, dowry="")
    assert scores(table) == [25, 25]


def test_a_player_moves_no_resources(table):
    table.ada.does(
        "person-add-relative", table.aldo, "spouse", **wedding(table, dowry=3, dowry_kind="wealth")
    )
    assert scores(table) == [25, 25]


def test_coin_comes_from_wealth_and_the_change_stays_in_the_treasury(table):
    marriage, _ = wed(table)
    pay(table, marriage, 250, "treasury")
    assert scores(table) == [26, 23]
    assert scores(table, "coffer") == [50 * DRAGON, 150 * DRAGON]
    purse = now(table.aldo).coin
    pay(table, marriage, 100, "purse", seen=1)
    assert now(table.aldo).coin == purse + 100 * DRAGON
    assert scores(table, "coffer") == [50 * DRAGON, 50 * DRAGON]
    assert b"can pay 4,650 gd at most" in pay(table, marriage, 4651, "purse", seen=2).content


def test_an_old_tab_does_not_pay_again(table):
    marriage, _ = wed(table)
    pay(table, marriage, 2, "lands")
    assert pay(table, marriage, 2, "lands").status_code == 422
    assert scores(table, "lands") == [42, 38]


def test_players_learn_nothing_of_a_hidden_house(table):
    show(table.reed, "hidden")
    since = table.last_event.number
    pay(table, wed(table)[0], 3, "wealth")
    told = [each.text for each in Event.objects.seen_by(table.ada.seat).filter(number__gt=since)]
    assert told == [
        "House Test receives a dowry of 3 Wealth from the family of Alys, "
        "for the marriage of Ser Aldo and Alys.",
        "Ser Aldo marries Alys.",
    ]
    assert "Alliances" not in table.ada.reads("house", table.house)
    assert "House Reed Hidden" in table.nora.reads("house", table.house)


def test_players_see_a_known_ally_but_not_its_numbers(table):
    show(table.reed, "known")
    pay(table, wed(table)[0], 3, "wealth")
    assert f"House Reed {WED}" in table.ada.reads("house", table.house)
    assert not Event.objects.seen_by(table.ada.seat).filter(subject=table.reed, kind="dowry")


def intrigue(table):
    everyone = [now(table.aldo), now(table.harl)]
    scene_setup.begin("intrigue", "", everyone, by=table.nora.seat)
    for at, each in enumerate(everyone):
        turns.set_initiative(part(each), 10 - at, table.nora.seat)
    aldo, harl = map(part, everyone)
    return harl.disposition_toward(aldo), aldo.disposition_toward(harl)


def test_allies_start_an_intrigue_two_steps_friendlier_each_time(table):
    wed(table)
    dispositions.set_lasting(now(table.harl), now(table.aldo), "dislike", by=table.nora.seat)
    for _ in range(2):
        assert intrigue(table) == ("amiable", "friendly")
        assert "House Reed is an ally, by the marriage of" in table.ada.reads("scene")
        calendar.end_scene(by=table.nora.seat)


def test_the_narrator_sets_the_steps(table):
    wed(table)
    change(table, "figures", "allied-disposition", value=1)
    table.nora.seat.campaign.refresh_from_db()
    assert intrigue(table) == ("amiable", "amiable")


@pytest.mark.parametrize("columns", [{"is_hidden": True}, {"is_dead": True}])
def test_a_secret_or_ended_marriage_sways_nobody(table, columns):
    wed(table)
    Person.objects.filter(pk=table.alys.pk).update(**columns)
    assert intrigue(table) == ("indifferent", "indifferent")


def test_a_players_disposition_does_not_betray_a_hidden_house(table):
    wed(table)
    show(table.reed, "hidden")
    assert intrigue(table) == ("friendly", "indifferent")
    assert "is an ally" not in table.ada.reads("scene")


def test_a_ward_shows_on_both_houses(table):
    wards.take_ward(table.alys, table.groom, by=table.nora.seat)
    for house in (table.house, table.reed):
        line = "Born to House Reed, and a ward of Ser Aldo, of House Test."
        assert line in table.ada.reads("house", house)


def test_the_ward_drawback_takes_the_birth_house_from_the_tree(table):
    wards.take_ward(table.groom, table.alys, by=table.nora.seat)
    assert "does not have the Ward drawback" in table.nora.reads("person", table.groom)
    table.nora.does("narrator-impose", table.aldo, quality="ward")
    assert now(table.aldo).birth_house_id == table.house.pk
    assert "does not have the Ward drawback" not in table.nora.reads("person", table.groom)
    undo(table.last_event, by=table.nora.seat)
    assert now(table.aldo).birth_house_id is None


def test_the_drawback_alone_makes_a_ward_of_two_houses(table):
    improved(table.aldo, "ward", birth_house=table.reed)
    assert "Born to House Reed, and a ward of House Test." in table.ada.reads("house", table.reed)


def test_more_alliances_need_no_more_queries(table):
    pay(table, wed(table)[0], 1, "law")
    few = table.nora.queries("house", table.house)
    for name in ("Bolton", "Umber", "Flint"):
        bride = person(table, name, house=other_house(table, f"House {name}"))
        marriages.marry(person(table, "Tom", house=table.house), bride, by=table.nora.seat)
    assert table.nora.queries("house", table.house) == few


@pytest.mark.parametrize("where", ["sheet", "tree"])
def test_the_log_tells_once_that_a_characters_death_ends_an_alliance(table, where):
    wed(table)
    warning = "This ends the alliance of House Test and House Reed"
    assert warning in table.nora.reads("person-death", table.alys)
    if where == "sheet":
        table.nora.does("narrator-leave", table.aldo, state="dead")
    else:
        deaths.die(table.groom, by=table.nora.seat)
    deaths.die(table.alys, by=table.nora.seat)
    assert table.ada.reads("log").count(NO_LONGER) == 1


def test_a_dowry_is_in_dragons_unless_another_kind_is_chosen(table):
    table.nora.does("person-add-relative", table.aldo, "spouse", **wedding(table, dowry=20))
    assert "Dowry: 20 gold dragons" in table.ada.reads("house", table.house)
