"""Weddings, births and deaths, in a recap's draft and on Discord."""

import pytest

from campaigns.actions import one_action
from campaigns.events import Note
from campaigns.services import cast, renaming
from campaigns.services.log import record
from families.models import Person
from families.services import deaths, descent, marriages, people, secrets, wards
from journal.family_news import without_hidden_people
from knights.events import WinterStep
from knights.models import Knight
from knights.services.family import inheriting
from tests.characters.family_helpers import other_house
from tests.characters.in_play_helpers import improved
from tests.families.factories import make_person, on_the_tree
from tests.journal.discord_helpers import connect, news
from tests.journal.session_helpers import draft, start
from tests.knights.cast import knight


def an_eventful_year(table):
    nora, alys = table.nora.seat, make_person(table.campaign, "Alys", sex="female")
    wyl, veiled = Person(name="Wyl", sex="male"), Person(name="Veiled", sex="male")
    marriages.marry(alys, wyl, by=nora)
    descent.give_birth(Person(name="Edda", sex="female"), [alys, wyl], by=nora)
    descent.add_parent(alys, Person(name="Old Tom"), by=nora)
    descent.give_birth(veiled, [alys], by=nora)
    secrets.hide(veiled, by=nora)
    deaths.die(wyl, cause="of a fever", by=nora)


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_draft_has_the_news_but_not_the_past_nor_anyone_hidden_since(request, game):
    table = request.getfixturevalue(game)
    start(table)
    an_eventful_year(table)
    assert draft(table) == (
        "## Deaths and departures\n\n- [[Wyl]] dies of a fever.\n\n"
        "## Family news\n\n- [[Alys]] marries Wyl.\n"
        "- A daughter, [[Edda]], is born to Wyl and Alys."
    )


def test_discord_has_the_news_but_not_the_past_nor_anyone_hidden_since(table, discord):
    connect(table, discord)
    an_eventful_year(table)
    assert news(table, discord).splitlines() == [
        "Alys marries Wyl.",
        "A daughter, Edda, is born to Wyl and Alys.",
        "Wyl dies of a fever.",
    ]


def test_discord_tells_of_a_known_npcs_ward(table, discord):
    guardian = on_the_tree(improved(table.character(), visibility="known", player=None))
    connect(table, discord)
    taken = wards.take_ward(make_person(table.campaign, "Beth"), guardian, by=table.nora.seat)
    assert news(table, discord) == taken.text


def test_a_draft_has_no_death_of_someone_who_is_alive_after_all(table):
    wyl = make_person(table.campaign, "Wyl")
    start(table)
    deaths.die(wyl, by=table.nora.seat)
    deaths.bring_back(wyl, by=table.nora.seat)
    assert draft(table) == ""


def test_a_draft_tells_once_of_an_heir_and_names_nobody_hidden_since(round_table):
    amig, owain = (knight(round_table, name=e, money=240) for e in ("Sir Amig", "Sir Owain"))
    heir = on_the_tree(owain, father=on_the_tree(amig))
    round_table.nora.does("knight-leave", amig, state="dead")
    start(round_table)
    inheriting.seek(amig, heir.pk, by=round_table.nora.seat)
    told = "## Winters and heirs\n\n- [[Sir Owain]] inherits from "
    assert draft(round_table) == told + "[[Sir Amig]]."
    Knight.objects.filter(pk=amig.pk).update(player=None)
    cast.hide(Knight.objects.get(pk=amig.pk), by=round_table.nora.seat)
    assert draft(round_table) == told + "someone."


@pytest.mark.parametrize("hidden", ["nobody", "spouse", "house"])
def test_an_alliance_is_not_posted_once_a_spouse_or_a_house_is_hidden(table, discord, hidden):
    reed, nora = other_house(table), table.nora.seat
    wyl = make_person(table.campaign, "Wyl", house=table.house)
    alys = make_person(table.campaign, "Alys", house=reed)
    connect(table, discord)
    marriages.marry(wyl, alys, by=nora)
    if hidden != "nobody":
        secrets.hide(alys, by=nora) if hidden == "spouse" else cast.hide(reed, by=nora)
    assert ("allied" in news(table, discord)) == (hidden == "nobody")


def test_a_winter_that_waits_does_not_name_someone_hidden_since(round_table, discord):
    amig, nora = knight(round_table, name="Sir Amig"), round_table.nora.seat
    elen, _ = (make_person(round_table.campaign, name) for name in ("Elen", "Elen the Fair"))
    connect(round_table, discord, "house")
    with one_action():
        text, note = "Elen the Fair visits Elen.", "Elen falls ill."
        record(nora, WinterStep(step="family"), text, subject=amig, note=note)
    secrets.hide(elen, by=nora)
    said = news(round_table, discord)
    assert "Elen the Fair visits someone." in said
    assert "Someone falls ill." in said


def test_a_post_that_waits_does_not_name_someone_renamed_and_then_hidden(round_table, discord):
    amig, nora = knight(round_table, name="Sir Amig"), round_table.nora.seat
    elen = make_person(round_table.campaign, "Elen")
    connect(round_table, discord, "house")
    with one_action():
        record(nora, WinterStep(step="family"), "Sir Amig visits Elen.", subject=amig)
    for name in ("Nia", "The Veiled Lady"):
        people.edit(elen, {"name": name}, by=nora)
    secrets.hide(elen, by=nora)
    assert news(round_table, discord) == "Sir Amig visits someone."


def test_a_houses_news_does_not_name_a_member_renamed_and_then_hidden(table):
    aldo, nora = improved(table.character(), house=table.house, player=None), table.nora.seat
    with one_action():
        told = record(nora, Note(), "Ser Aldo gives a gift.", subject=table.house)
    renaming.rename_subject(aldo, "The Masked Knight", by=nora)
    assert without_hidden_people(told)(told.text) == told.text
    cast.hide(aldo, by=nora)
    assert without_hidden_people(told)(told.text) == "Someone gives a gift."
