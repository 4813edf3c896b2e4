"""The Campaign page lists the party and what needs each seat; the Cast page lists the rest."""

from dataclasses import replace

from campaigns.models import Subject
from tests.houses import months
from tests.houses.in_play_helpers import enter_house
from tests.table import KNIGHT, RESOURCES

HEAD = replace(KNIGHT, qualities=["flaw=thievery", "head-of-house"])


def needs(person):
    context = person.get("campaign").context
    return {each.title: each for each in [*context["needs"], *context["more_needs"]]}


def cast(person, **query):
    return [each.subject.name for each in person.get("cast", **query).context["shown"]]


def npcs(table, count, name, source="guard"):
    table.nora.does("cast-from-template", source=source, name=name, count=count)


def test_a_draft_needs_its_player_then_the_narrator_then_its_player_again(table):
    draft = table.draft()
    assert needs(table.ada)["Finish Ser Aldo"].url == draft.get_absolute_url()
    assert "Finish Ser Aldo" not in needs(table.ben) | needs(table.nora)

    table.ada.does("submit", draft)
    asked = draft.requests.get()
    assert needs(table.nora)["Approve Ser Aldo"].url == asked.get_absolute_url()
    assert needs(table.ada) == {}

    table.nora.does("answer", asked, answer="refuse", version=1, reply="Too tall")
    assert "Too tall" in needs(table.ada)["Ser Aldo was sent back"].hint
    table.nora.does("hand-over", draft, player=table.ben.seat.pk)
    assert needs(table.ben)["Ser Aldo was sent back"].hint == ""  # The note was for Ada.


def test_a_player_is_asked_to_agree_until_they_answer(table):
    assert table.house
    asked = table.submitted(HEAD)
    assert needs(table.ben)[asked.title].hint == "Ada asks if you agree"
    table.ben.does("give-word", asked, agrees="true")
    assert needs(table.ben) == {}


def test_house_fortunes_need_the_narrator_and_the_head_until_they_are_taken(table):
    title = f"House Fortunes for {table.house}"
    table.character(HEAD)
    assert needs(table.ada)[title].url == table.ada.url("house-month", table.house)
    assert title in needs(table.nora)
    assert title not in needs(table.ben)
    months.take_point(table)
    assert title not in needs(table.nora) | needs(table.ada)


def test_the_head_is_asked_before_others_spend_the_houses_influence(table):
    assert table.house
    table.character(HEAD)
    bran = table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    table.ben.does("spend-influence", bran, dice=1)
    asked = bran.requests.get(answer="waiting")
    assert asked.title.startswith("Ser Bran wants to spend 2 of")
    assert needs(table.ada)[asked.title].url == asked.get_absolute_url()
    assert asked.title not in needs(table.ben)
    assert table.ada.get("requests").context["yours"] == [asked]
    assert "Approve Refuse" in table.ada.reads("request", asked)

    assert table.ben.post("answer", asked, answer="grant", version=1).status_code == 403
    table.ada.does("answer", asked, answer="grant", version=1)
    bran.refresh_from_db()
    assert bran.intrigue_dice == 1
    assert table.ada.get("requests").context["yours"] == []


def test_the_head_sees_and_answers_nothing_else_of_another_player(table):
    assert table.house
    table.character(HEAD)
    bran = table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    asked = bran.requests.create(
        kind="give-glory", key=str(table.house.pk), title="A gift", asked_by=table.ben.seat
    )
    assert table.ada.get("request", asked).status_code == 404
    assert table.ada.post("answer", asked, answer="grant", version=1).status_code == 403


def test_a_houses_request_shows_its_arms(table):
    table.house.requests.create(kind="waiver", title="More land", asked_by=table.ada.seat)
    waiting = table.nora.get("requests").content.decode().partition('id="yours"')[2]
    row = waiting.partition("More land")[0]
    assert 'class="arms medium"' in row
    assert "data-initials" not in row


def test_only_a_player_with_no_living_character_is_told_to_create_one(table):
    aldo = table.character()
    assert "Create your character" in table.ben.reads("campaign")
    assert "Create your character" not in table.ada.reads("campaign") + table.nora.reads("campaign")
    Subject.objects.filter(pk=aldo.pk).update(state="dead")
    assert "Create your character" in table.ada.reads("campaign")


def test_a_new_narrator_has_first_steps_until_a_player_has_a_character(table):
    assert "First steps" in table.nora.reads("campaign")
    assert "First steps" not in table.ada.reads("campaign")
    table.draft()
    assert "First steps" not in table.nora.reads("campaign")


def test_the_cast_is_everyone_but_the_party_and_players_find_only_the_revealed(table):
    house, aldo = table.house, table.character()
    npcs(table, 2, "Søren")
    enter_house("House Reed", "north", RESOURCES, by=table.nora.seat)
    veil = enter_house("House Veil", "north", RESOURCES, is_hidden=True, by=table.nora.seat)
    home = table.nora.get("campaign").context
    assert (home["people"], [each for each, _ in home["houses"]]) == ([aldo], [house])
    assert cast(table.nora) == ["Søren 1", "Søren 2", "House Reed", "House Veil"]
    assert cast(table.nora, only="hidden", q="HOUSE") == ["House Veil"]
    assert cast(table.ada) == ["House Reed"]
    assert cast(table.ada, only="hidden", q="veil") == []

    table.nora.does("cast-visibility", Subject.objects.get(name="Søren 2"), visibility="open")
    table.nora.does("cast-visibility", veil, visibility="open")
    assert cast(table.ada, only="houses") == ["House Reed", "House Veil"]
    assert cast(table.ada, q=" soren ") == ["Søren 2"]
    assert "Health" not in table.ada.reads("cast").partition("The log")[0]


def test_a_long_cast_has_pages_and_search_covers_them_all(table):
    for _ in range(3):
        npcs(table, 11, "Guard")
    assert cast(table.nora) == [f"Guard {number}" for number in range(1, 31)]
    last = ["Guard 31", "Guard 32", "Guard 33"]
    assert cast(table.nora, page=2) == cast(table.nora, page=99) == last
    assert cast(table.nora, q="guard 32", page="x", only="x") == ["Guard 32"]
    assert "Nobody matches “Hodor”" in table.nora.reads("cast", q="Hodor")


def test_what_needs_a_player_with_no_character_comes_before_the_ways_to_create_one(table):
    table.character()
    table.nora.does("house-begin", name="House Marsh", is_hidden="false")
    for_ben, for_ada = table.ben.reads("campaign"), table.ada.reads("campaign")
    assert for_ben.index("Finish House Marsh") < for_ben.index("Create your character")
    assert for_ada.index("The party") < for_ada.index("Finish House Marsh")


def test_the_archive_is_linked_once_it_holds_someone_whom_the_seat_knows(table):
    npcs(table, 1, "Watchman")
    assert "Archived characters" not in table.nora.reads("campaign")
    table.nora.does("archive-subject", subject=Subject.objects.get(name="Watchman").pk)
    assert "Archived characters" in table.nora.reads("campaign")
    assert "Archived characters" not in table.ben.reads("campaign")
