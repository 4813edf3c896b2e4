"""Maps and pins, through HTTP."""

from unittest.mock import patch

import pytest
from PIL import Image

from campaigns.live import edits
from campaigns.models import Event, Picture, PictureFile
from journal.models import Map, Page, Pin
from journal.pages import creating
from tests import pictures
from tests.journal.map_helpers import new_map, new_page, new_pin

pytestmark = pytest.mark.django_db


def source(person, page):
    response = person.get("journal-page", page)
    assert response.status_code == 200
    return response.content.decode()


def log_of(person):
    return [each.text for each in Event.objects.seen_by(person.seat).filter(kind="pin")]


def undo(table):
    table.nora.does("undo-event", table.last_event, reason="A slip.")


def told(table, do):
    """The players whose open maps hear of it."""
    with patch.object(edits, "send") as send:
        do()
    sent = [call.args[0] for call in send.call_args_list]
    return {e.seat.name for e in (table.ada, table.ben) if any(s.is_seen_by(e.seat) for s in sent)}


def test_a_new_map_is_hidden_with_its_picture_until_it_is_revealed(table):
    wide = pictures.saved(Image.new("RGBA", (4500, 90), (*pictures.RED, 100)))
    table.nora.does("journal-create-map", name="The Fells", file=pictures.upload(wide))
    fells = Map.objects.get()
    assert (fells.width, fells.height) == (4096, 82)
    assert table.nora.get("picture", fells.picture, "large").status_code == 200
    assert table.ada.get("picture", fells.picture, "small").status_code == 404
    assert table.ada.get("journal-new-pin", fells.page, x=1, y=1).status_code == 404
    Page.objects.update(is_public=True)
    assert table.ada.get("picture", fells.picture, "small").status_code == 200


def test_a_file_that_is_no_picture_makes_no_page(table):
    said = table.nora.is_refused("journal-create-map", name="Fells", file=pictures.upload(b"%PDF"))
    assert "PDF" in said
    assert not Page.objects.exists()


def test_a_new_picture_keeps_the_pins_and_can_be_undone(table):
    fells = new_map(table)
    pin = new_pin(fells, new_page(table, "The ford"), table.nora)
    table.nora.does("journal-replace-map", fells.page, file=pictures.upload())
    assert Map.objects.values_list("width", "height").get() == (300, 400)
    assert Pin.objects.values_list("pk", "x", "y").get() == (pin.pk, 2500, 7500)
    assert table.ada.get("picture", fells.picture, "small").status_code == 404
    undo(table)
    assert Map.objects.values_list("picture", "width").get() == (fells.picture_id, 30)


def test_a_deleted_maps_picture_can_be_deleted_to_make_room(table):
    fells = new_map(table)
    Page.objects.update(is_deleted=True)
    table.nora.does("delete-old-pictures")
    assert not (Picture.objects.exists())
    assert not (PictureFile.objects.exists())
    Page.objects.update(is_deleted=False)
    assert "picture was deleted" in table.nora.reads("journal-page", fells.page)
    table.nora.does("journal-replace-map", fells.page, file=pictures.upload())
    assert Map.objects.get().picture


def test_the_narrators_pin_starts_hidden_and_nothing_tells_of_it(table):
    fells, spy = new_map(table), new_page(table, "The spy", kind="person")
    last = table.last_event
    assert not told(
        table, lambda: table.nora.does("journal-add-pin", fells.page, x=4321, y=2, page=spy.pk)
    )
    pin = Pin.objects.get()
    assert not told(table, lambda: table.nora.does("journal-move-pin", pin, x=4322, y=2))
    assert table.last_event == last
    assert str(pin.pk) in source(table.nora, fells.page)
    assert "On the map: The Fells" in table.nora.reads("journal-page", spy)
    assert not any(
        each in source(table.ada, fells.page)
        for each in (str(pin.pk), "The spy</bdi></span>", '"4322"')
    )
    assert "On the map" not in table.ada.reads("journal-page", spy)
    assert table.ada.get("journal-pin", pin).status_code == 404
    assert table.ada.post("journal-remove-pin", pin).status_code == 404


def test_a_revealed_pin_is_seen_only_with_its_page_and_its_map(table):
    fells, mine = new_map(table), new_page(table, "The mine", to=[table.ada])
    pin = new_pin(fells, mine, table.nora)
    assert str(pin.pk) in source(table.ada, fells.page)
    assert str(pin.pk) not in source(table.ben, fells.page)
    assert log_of(table.ada) == ["The mine is now on the map “The Fells”."]
    assert log_of(table.ben) == []
    ford = new_page(table, "The ford")
    new_pin(new_map(table, "The smugglers’ chart", to=[]), ford, table.nora)
    assert "smugglers" not in source(table.ben, ford)


def test_each_change_reaches_the_players_who_see_the_pin_and_can_be_undone(table):
    fells = new_map(table)
    pin = new_pin(fells, new_page(table, "The mine", to=[table.ada]), table.nora)
    stored = Pin.objects.values_list("pk", "x", "y", "is_hidden")
    before = list(stored.all())
    for name in ("journal-move-pin", "journal-hide-pin", "journal-remove-pin"):
        assert told(table, lambda name=name: table.nora.does(name, pin, x=1, y=2)) == {"Ada"}
        assert list(stored.all()) != before
        assert told(table, lambda: undo(table)) == {"Ada"}
        assert list(stored.all()) == before


def test_several_pins_are_revealed_at_once_and_only_known_places_are_ticked(table):
    fells = new_map(table)
    pages = [
        new_page(table, "The ford"),
        new_page(table, "The keep"),
        new_page(table, "The spy", kind="person"),
        new_page(table, "The mine", to=[]),
    ]
    ford, keep, spy, mine = (new_pin(fells, each, table.nora, is_hidden=True) for each in pages)
    form = table.nora.get("journal-hidden-pins", fells.page).content.decode()
    assert [e for e in (ford, keep, spy, mine) if f'"{e.pk}" checked' in form] == [ford, keep]

    table.nora.does("journal-reveal-pins", fells.page, pin=[ford.pk, keep.pk, mine.pk])
    assert set(Pin.objects.seen_by(table.ada.seat)) == {ford, keep}
    assert log_of(table.ada) == ["The ford and The keep are now on the map “The Fells”."]
    table.nora.does("journal-reveal-pins", fells.page, pin_and_page=mine.pk)
    assert set(Pin.objects.seen_by(table.ada.seat)) == {ford, keep, mine}
    assert log_of(table.ada)[0] == "The mine is now on the map “The Fells”."
    undo(table)
    assert table.ada.get("journal-page", mine.page).status_code == 404


@pytest.mark.parametrize("readers", [["ada", "ben"], ["ada"], []])
def test_a_typed_name_makes_a_place_that_only_the_maps_readers_see(table, readers):
    people = [getattr(table, each) for each in readers]
    fells = new_map(table, to="all" if len(people) == 2 else people)
    table.nora.does("journal-add-pin", fells.page, x=1, y=2, name="Passgate", reveal="on")
    place = Pin.objects.get().page
    assert (place.name, place.kind) == ("Passgate", "place")
    seeing = [e for e in (table.ada, table.ben) if place in Page.objects.seen_by(e.seat)]
    assert seeing == people


def test_a_typed_name_finds_its_page_but_never_a_hidden_one(table):
    fells, ford, mine = (
        new_map(table),
        new_page(table, "Søren’s Ford"),
        new_page(table, "Mine", to=[]),
    )
    assert "Mine" not in table.ada.reads("journal-new-pin", fells.page, x=1, y=2)
    for name in ("soren's ford", "Mine"):
        table.ada.does("journal-add-pin", fells.page, x=1, y=2, name=name, reveal="on")
    pinned = {each.page for each in Pin.objects.seen_by(table.ben.seat)}
    assert ford in pinned
    assert len(pinned - {mine}) == 2
    assert table.ada.post("journal-add-pin", fells.page, x=1, y=2, page=mine.pk).status_code == 404


def test_a_players_hidden_pin_is_for_them_and_the_narrator(table):
    pin = new_pin(new_map(table), new_page(table, "The ford"), table.ada, is_hidden=True)
    assert [bool(Pin.objects.seen_by(e.seat)) for e in (table.nora, table.ada, table.ben)] == [
        True,
        True,
        False,
    ]
    table.ada.does("journal-reveal-pins", pin.map.page, pin=pin.pk)
    assert "Added by Ada" in table.ben.reads("journal-page", pin.map.page)


def test_each_persons_pins_have_a_limit_of_their_own(table):
    fells, ford = new_map(table), new_page(table, "The ford")
    for person, most in ((table.nora, 200), (table.ada, 30)):
        author = None if person.seat.is_narrator else person.seat
        Pin.objects.bulk_create(
            Pin(map=fells, page=ford, x=1, y=1, author=author) for _ in range(most - 1)
        )
        new_pin(fells, ford, person)
        said = person.is_refused("journal-add-pin", fells.page, x=1, y=2, name="One more")
        assert f"You have {most} pins on this map" in said


def test_a_pin_needs_a_page_other_than_its_map_and_a_place_on_it(table):
    fells, ford = new_map(table), new_page(table, "The ford")

    def refused(**form):
        return table.nora.is_refused("journal-add-pin", fells.page, **{"x": 1, "y": 2} | form)

    assert "Choose a page" in refused()
    assert "Choose a page from the list" in refused(name="for")
    assert "on itself" in refused(page=fells.page_id)
    assert "at most 10000" in refused(page=ford.pk, x=10_001)


def test_more_pins_cost_no_more_queries(table):
    fells = new_map(table)
    new_pin(fells, new_page(table, "The ford", to=[table.ada]), table.nora)
    count = lambda: [e.queries("journal-page", fells.page) for e in (table.nora, table.ada)]  # noqa: E731
    count()
    before = count()
    for number in range(4):
        new_pin(fells, new_page(table, f"Ford {number}", to=[table.ada]), table.ada)
    assert count() == before


def test_a_player_is_told_that_the_pin_of_a_private_page_stays_hidden(table):
    den = creating.create_page("place", "The Den", by=table.ada.seat)
    for to, may_share in (([table.ada, table.ben], False), ("all", True)):
        pin = new_pin(the_map := new_map(table, to=to), den, table.ada)
        said = table.ada.reads("journal-pin", pin)
        assert "Other players do not see this pin, because its page is private." in said
        assert ("Share pin and page" in said) == may_share
    table.ada.does("journal-reveal-pins", the_map.page, pin_and_page=pin.pk)
    assert "The Den" in source(table.ben, the_map.page)


def test_a_private_pin_reaches_only_its_author_also_when_it_is_brought_back(table):
    ada, fells, ford = table.ada, new_map(table), new_page(table, "The ford")
    add = {"x": 1, "y": 2, "page": ford.pk}
    assert told(table, lambda: ada.does("journal-add-pin", fells.page, **add)) == {"Ada"}
    pin = Pin.objects.get(is_hidden=True)
    assert told(table, lambda: ada.does("journal-move-pin", pin, x=3, y=4)) == {"Ada"}
    assert told(table, lambda: ada.does("journal-remove-pin", pin)) == {"Ada"}
    assert told(table, lambda: undo(table)) == {"Ada"}


def test_a_new_picture_and_its_undo_reach_those_who_see_the_map(table):
    page, file = new_map(table, to=[table.ada]).page, pictures.upload()
    assert told(table, lambda: table.nora.does("journal-replace-map", page, file=file)) == {"Ada"}
    assert told(table, lambda: undo(table)) == {"Ada"}
