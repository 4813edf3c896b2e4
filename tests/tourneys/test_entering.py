import io
import zipfile
from datetime import UTC

from asgiref.sync import async_to_sync

from battles.people import joining
from campaigns.models import State, Subject
from characters.models import Character
from files import exporting
from houses.models import House
from journal.maps import showing
from journal.models import Map, Page, Part
from journal.prepared import reveals
from journal.search import in_pages
from scenes.services.setup import scene_setup
from tests.battles import armies
from tests.characters.undo_helpers import undo
from tests.tourneys import lists
from tests.tourneys.playing import fresh, step, still_in, undone_whole

ARMS = {"field": "vert", "charge": "oak"}
LISTS = ("cast", "journal", "narrator", "scene", "archive")


def test_a_player_enters_and_withdraws_only_their_own(table):
    mine, theirs = lists.rider(table), lists.rider(table, table.ben, "Ser Bors")
    melee = lists.contest(table, "melee", [theirs])
    assert "not one of the choices" in table.ada.is_refused(
        "tourney-enter", melee, characters=theirs.pk
    )
    assert table.ada.post("tourney-withdraw", melee.contestants.get()).status_code == 403
    with undone_whole(table):
        table.ada.does("tourney-enter", melee, characters=mine.pk)
    table.ada.does("tourney-enter", melee, characters=mine.pk)
    assert "already entered" in table.ada.is_refused("tourney-enter", melee, characters=mine.pk)
    with undone_whole(table):
        table.ada.does("tourney-withdraw", melee.contestants.get(entrant__subject=mine))
        assert still_in(melee) == {"Ser Bors"}


def test_entries_close_at_the_start_and_undoing_one_takes_the_start(table):
    mine, late = lists.rider(table), lists.rider(table, table.ben, "Ser Bors")
    archery = lists.contest(table, "archery", [lists.npc(table), lists.npc(table, "Ser Cai"), mine])
    table.ada.does("tourney-withdraw", archery.contestants.get(entrant__subject=mine))
    withdrawal = table.last_event
    table.nora.does("archery-start", archery)
    assert "already started" in table.ben.is_refused("tourney-enter", archery, characters=late.pk)
    assert len(undo(table, withdrawal)) == 1
    assert fresh(archery).is_waiting


def test_only_a_known_knight_bears_the_arms_of_their_house(table):
    House.objects.filter(pk=table.house.pk).update(arms=ARMS)
    mine, spy = lists.rider(table), lists.npc(table)
    Character.objects.filter(pk=spy.pk).update(house=table.house)
    melee = lists.contest(table, "melee", [])
    table.nora.does("tourney-enter", melee, characters=[mine.pk, spy.pk])
    assert lists.entrant(melee, mine).arms == ARMS
    assert lists.entrant(melee, spy).arms not in (ARMS, {})
    assert lists.entrant(melee, spy).arms_of is None


def test_a_field_holds_64_and_its_pages_ask_no_more_for_them(table):
    mine, late = lists.rider(table), lists.rider(table, table.ben, "Ser Bors")
    melee = lists.contest(table, "melee", [mine])
    pages = [("tourneys",), ("tourney", melee.tourney), ("tourney-contest", melee)]

    def queries():
        return [each.queries(*page) for each in (table.nora, table.ada) for page in pages]

    table.nora.does("tourney-fill", melee, to=2)
    few = queries() and queries()
    assert "at most 64" in table.nora.is_refused("tourney-fill", melee, to=65)
    table.nora.does("tourney-fill", melee, to=64)
    assert len(still_in(melee)) == 64
    assert queries() == few
    assert "already has 64" in table.nora.is_refused("tourney-fill", melee, to=64)
    assert "The field is full" in table.ben.reads("tourney-contest", melee)
    assert "at most 64" in table.ben.is_refused("tourney-enter", melee, characters=late.pk)
    why = table.nora.is_refused("melee-scene", melee, teams=1, seen=fresh(melee).version)
    assert "A scene holds 30" in why


def test_generated_knights_stay_out_of_every_list_until_one_is_kept(table):
    mine = lists.rider(table)
    melee = lists.contest(table, "melee", [])
    table.nora.does("tourney-fill", melee, to=3)
    first, *others = [each.entrant for each in melee.everyone()]

    def listed():
        pages = [table.nora.reads(name) for name in LISTS]
        pages += [
            table.nora.reads("character-gear", mine),
            table.nora.reads("journal", only="minor"),
        ]
        return [each for each in (first, *others) if str(each) in "".join(pages)]

    assert listed() == []
    assert str(first) not in table.nora.reads("log")
    assert str(first) in table.nora.reads("character", first.subject)
    assert str(first) in table.ada.reads("tourney-contest", melee)
    assert table.ada.get("character", first.subject).status_code == 404
    table.nora.does("tourney-end", melee.tourney)
    assert listed() == []
    assert {fresh(each.subject).state for each in (first, *others)} == {State.RETIRED}
    table.nora.does("tourney-keep", first)
    assert listed() == [first]
    assert fresh(first.subject).in_play


def test_knights_go_on_to_the_next_event_and_archers_are_their_own_people(table):
    first = lists.contest(table, "melee", [])
    second, archery = (lists.contest(table, e, [], first.tourney) for e in ("melee", "archery"))
    for contest, size in ((first, 3), (second, 4), (archery, 2)):
        table.nora.does("tourney-fill", contest, to=size)
    assert still_in(first) < still_in(second)
    assert not still_in(archery) & still_in(second)


def test_undoing_a_fill_takes_the_knights_and_their_fights(table):
    melee = lists.contest(table, "melee", [])
    table.nora.does("tourney-fill", melee, to=4)
    filled = table.last_event
    step(table, "melee-draw", melee, to_the_end="on")
    assert fresh(melee).champion
    undo(table, filled)
    assert (fresh(melee).is_waiting, still_in(melee)) == (True, set())
    assert {each.state for each in Subject.objects.filter(is_unlisted=True)} == {State.ABANDONED}


def test_generated_knights_are_in_no_picker_search_or_zip_but_for_a_written_page(table):
    nora, mine, melee = table.nora.seat, lists.rider(table), lists.contest(table, "melee", [])
    table.nora.does("tourney-fill", melee, to=2)
    noted, other = (each.subject for each in melee.everyone())
    Part.objects.create(page=noted.page, is_secret=True, is_public=False, text="Owes the host.")
    Character.objects.filter(is_unlisted=True).update(injuries=1)
    the_map = Map(page=Page.objects.create(campaign=table.campaign, kind="map", title="The Vale"))

    async def zipped():
        return b"".join([each async for each in exporting.as_zip(nora, UTC)])

    archive = zipfile.ZipFile(io.BytesIO(async_to_sync(zipped)()))
    for found in (
        reveals.choices(nora, [])["offered_pages"],
        showing.pages_named("", the_map, nora),
        in_pages.names(nora),
        [archive.read("journal/index.md").decode()],
    ):
        names = " ".join(map(str, found))
        assert (noted.name in names, other.name in names) == (True, False)
    assert [e for e in archive.namelist() if e.startswith("characters/")] == [
        "characters/ser-aldo.json"
    ]
    assert other.name not in table.nora.reads("character-patients", mine)
    assert not joining.could_join(armies.battle(table), nora).filter(is_unlisted=True).exists()


def test_a_tourney_cannot_end_while_a_generated_knight_is_in_a_scene(table):
    melee = lists.contest(table, "melee", [])
    table.nora.does("tourney-fill", melee, to=2)
    scene_setup.begin("fight", "", Character.objects.filter(is_unlisted=True), by=table.nora.seat)
    assert "End the scene first" in table.nora.is_refused("tourney-end", melee.tourney)


def test_a_houses_tourney_has_at_most_twelve_events(table):
    others = "\n".join(f"Race {each}" for each in range(13))
    why = table.nora.is_refused("house-action-tournament", table.house, size="local", others=others)
    assert "at most 12 events" in why
