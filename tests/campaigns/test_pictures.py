"""Portraits and arms, through the pages."""

import io
import zipfile

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.template import engines
from django.test.utils import CaptureQueriesContext
from PIL import Image

from campaigns import kinds
from campaigns.models import Campaign, Picture, PictureFile, Subject
from campaigns.pictures import storage
from campaigns.services import archive, cast
from config import queues
from config.deleting.rows import delete_rows
from tests.files.uploads import bring_in, exported, file_of
from tests.houses.founding_helpers import ARMS
from tests.knights.cast import knight
from tests.old_database import OldDatabase
from tests.pictures import RED, give, upload


def stored(subject):
    return Subject.objects.get(pk=subject.pk).in_full()


def undo(table, event=None):
    table.nora.does("undo-event", event or table.last_event, reason="A slip.")


def foes(table, count=1):
    people = kinds.CASTS[table.campaign.game]
    template = next(iter(people.templates(table.nora.seat)))
    return people.create_from_template(template, "Foe", count, by=table.nora.seat)


def test_an_uploaded_portrait_is_the_face_and_is_served_safely(table):
    aldo = table.character()
    table.ada.does("upload-picture", aldo, "portrait", file=upload())
    assert table.last_event.text == "Ser Aldo has a new portrait."
    picture = stored(aldo).portrait_id
    page = table.ben.get("pictures", aldo).content.decode()
    assert table.ben.url("picture", picture, "large") in page
    assert 'type="file"' not in page

    served = table.ben.get("picture", picture, "small")
    assert Image.open(io.BytesIO(served.content)).getpixel((9, 9)) == pytest.approx(RED, abs=6)
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("image/webp", "nosniff")
    assert set(served["Cache-Control"].split(", ")) == {"private", "no-cache"}
    assert "Cookie" in served["Vary"]
    assert table.ben.get("picture", picture, "original").status_code == 404


def test_adding_replacing_and_removing_are_each_undone(table):
    aldo, events = table.character(), []
    first = give(aldo, "portrait", table.ada)
    events.append((table.last_event, None))
    second = give(aldo, "portrait", table.ada)
    events.append((table.last_event, first))
    table.ada.does("remove-picture", aldo, "portrait")
    events.append((table.last_event, second))
    assert table.ben.get("picture", second, "small").status_code == 404
    assert "has no uploaded portrait" in table.ada.is_refused("remove-picture", aldo, "portrait")
    for event, before in reversed(events):
        undo(table, event)
        assert stored(aldo).portrait_id == before


def test_a_refused_file_leaves_the_portrait_as_it_was(table):
    aldo = table.character()
    before = give(aldo, "portrait", table.ada)
    assert "GIF" in table.ada.is_refused("upload-picture", aldo, "portrait", file=upload(b"GIF89a"))
    assert "Choose a picture" in table.ada.is_refused("upload-picture", aldo, "portrait")
    assert stored(aldo).portrait_id == Picture.objects.get().pk == before


def test_a_character_has_no_arms_and_a_house_no_portrait(table):
    for subject, slot in ((table.house, "portrait"), (table.character(), "arms")):
        assert table.nora.post("upload-picture", subject, slot, file=upload()).status_code == 404


def test_a_hidden_characters_portrait_is_served_only_while_they_are_revealed(table):
    [foe] = foes(table)
    picture = give(foe, "portrait", table.nora)
    assert table.nora.get("picture", picture, "large").status_code == 200
    assert table.ada.get("picture", picture, "large").status_code == 404
    for change, status in ((cast.reveal, 200), (cast.hide, 404)):
        change(foe, by=table.nora.seat)
        assert table.ada.get("picture", picture, "large").status_code == status
        page = table.ada.client.get(table.ada.url("pictures", foe), follow=True)
        assert page.status_code == status


def test_the_narrator_is_told_that_a_revealed_journal_page_shows_a_hidden_portrait(table):
    [foe] = foes(table)
    assert "or this character’s journal page." in table.nora.reads("pictures", foe)


def test_a_player_who_meets_a_hidden_foe_sees_initials(table):
    [foe] = foes(table)
    picture, face = (
        give(foe, "portrait", table.nora),
        engines["django"].from_string("{% face foe %}"),
    )
    assert 'data-initials="F"' in face.render({"foe": foe, "seat": table.ada.seat})
    assert str(picture) in face.render({"foe": foe, "seat": table.nora.seat})


def test_a_draft_keeps_no_old_portrait_and_a_new_one_does_not_spoil_its_approval(table):
    asked = table.submitted()
    version, logged = asked.subject.version, table.last_event
    give(asked.subject, "portrait", table.ada)
    latest = give(asked.subject, "portrait", table.ada)
    assert (Picture.objects.get().pk, table.last_event) == (latest, logged)
    table.nora.does("answer", asked, answer="grant", version=version)
    assert stored(asked.subject).in_play
    assert stored(asked.subject).portrait_id == latest


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_copies_of_an_npc_share_its_portrait(game, request):
    table = request.getfixturevalue(game)
    [foe] = foes(table)
    picture = give(foe, "portrait", table.nora)
    copies = kinds.CASTS[table.campaign.game].copy(foe, "", 2, by=table.nora.seat)
    table.nora.does("remove-picture", foe, "portrait")
    assert "no old pictures" in table.nora.is_refused("delete-old-pictures")
    assert [stored(each).portrait_id for each in copies] == [picture, picture]


def test_a_full_quota_says_so_and_the_narrator_can_make_room(table, monkeypatch):
    aldo, [foe] = table.character(), foes(table)
    give(aldo, "portrait", table.ada)
    give(foe, "portrait", table.nora)
    archive.archive(foe, by=table.nora.seat)
    monkeypatch.setattr(storage, "MB", Picture.objects.bytes_stored() / storage.QUOTA_MB + 0.01)
    said = table.ada.is_refused("upload-picture", aldo, "portrait", file=upload())
    assert "has used its 100 MB for pictures. Ask the Narrator" in said

    assert "Archived" in table.nora.reads("all-pictures")
    table.nora.does("remove-picture", foe, "portrait")
    removal = table.last_event
    assert "1 old picture" in table.nora.reads("settings")
    table.nora.does("delete-old-pictures")
    assert "cannot be undone" in table.nora.is_refused("undo-event", removal, reason="A slip.")
    give(aldo, "portrait", table.ada)
    assert PictureFile.objects.count() == 2 * 3


def test_faces_cost_no_query_and_no_page_reads_a_pictures_bytes(table):
    house, aldo = table.house, table.character()
    table.ada.reads("campaign")
    before = table.ada.queries("campaign")
    picture = give(aldo, "portrait", table.ada)
    give(house, "arms", table.nora)
    with CaptureQueriesContext(connection) as made:
        page = table.ada.get("campaign").content.decode()
    assert str(picture) in page
    assert len(made) <= before
    assert not any("campaigns_picture" in each["sql"] for each in made)


def test_uploaded_arms_show_wherever_drawn_ones_did_until_they_are_removed(table):
    house = table.house
    table.nora.does("house-arms", house, **ARMS)
    picture = str(give(house, "arms", table.nora))
    for name, *arguments in (("campaign",), ("house", house), ("event", table.last_event)):
        assert picture in table.ada.get(name, *arguments).content.decode(), name
    table.nora.does("remove-picture", house, "arms")
    assert stored(house).blazon in table.ada.reads("pictures", house)


def test_a_knight_draws_arms_as_a_house_does(round_table):
    table, elad = round_table, knight(round_table)
    picture = give(elad, "arms", table.ada)
    table.ada.does("knight-arms", elad, **ARMS)
    assert stored(elad).arms_picture_id is None
    assert table.last_event.emblem == {"arms": stored(elad).arms}
    assert "These arms are saved" in table.ada.reads("pictures", elad)
    unseen = ARMS | {"tincture": ARMS["field"]}
    assert "needs a different" in table.ada.is_refused("knight-arms", elad, **unseen)
    undo(table)
    assert (stored(elad).arms, stored(elad).arms_picture_id) == ({}, picture)


def test_a_knights_file_carries_drawn_arms(round_table):
    table, elad = round_table, knight(round_table)
    assert "arms" not in exported(table.ada, elad)
    table.ada.does("knight-arms", elad, **ARMS)
    document = exported(table.ada, elad)
    assert stored(bring_in(table.nora, document)).arms == stored(elad).arms
    typed = document | {"arms": {"field": "Vert", "charge": "oak"}}
    assert stored(bring_in(table.nora, typed)).blazon == "Vert, an oak or"
    typed["arms"]["number"] = 2
    assert "must be 1 or 3" in table.nora.is_refused("import-read", file=file_of(typed))


def test_the_zip_holds_the_pictures_and_deleting_the_campaign_leaves_none(round_table):
    table, elad = round_table, knight(round_table, name="Elad")
    for slot in ("portrait", "portrait", "arms"):
        picture = give(elad, slot, table.ada)
    response = table.nora.get("export-campaign")

    async def drained():
        return b"".join([each async for each in response.streaming_content])

    saved = zipfile.ZipFile(io.BytesIO(async_to_sync(drained)()))
    assert "knights/elad.portrait.webp" in saved.namelist()
    assert (
        saved.read("knights/elad.arms.webp") == table.ada.get("picture", picture, "large").content
    )

    delete_rows(table.campaign.pk)
    connection.check_constraints()
    assert not Campaign.objects.filter(pk=table.campaign.pk)
    assert not Picture.objects.exists()
    assert not PictureFile.objects.exists()


def test_the_partys_colours_differ_and_hidden_people_do_not_change_them(round_table):
    table = round_table
    first = knight(table)
    assert first.tint not in {each.tint for each in foes(table, 12)}
    party = [first, *(knight(table) for _ in range(5))]
    assert [each.tint for each in party] == [0, 1, 2, 3, 4, 5]


@pytest.mark.slow
def test_an_older_campaigns_party_is_given_different_colours(db):
    old = OldDatabase()
    old.migrate(("campaigns", "0009_pictures"))
    campaign = old.rows("campaigns.Campaign").create(name="Old", game="sifrp", month=0)
    account = old.rows("campaigns.Account").create(name="Ada")
    ada = old.rows("campaigns.Seat").create(campaign=campaign, account=account, role="player")
    subjects = old.rows("campaigns.Subject")
    for player in (ada, *[None] * 11, ada):
        subjects.create(campaign=campaign, name="Wyl", player=player)
    old.migrate(("campaigns", "0010_tints"))
    assert [each.tint for each in subjects.filter(player=ada)] == [0, 1]


def test_no_roll_waits_behind_an_upload():
    uploads = queues.queue_for("POST", "/c/1/subjects/2/pictures/portrait/upload/")
    assert uploads is queues.queue_for("POST", "/c/3/subjects/4/pictures/arms/upload/")
    assert uploads is not queues.queue_for("POST", "/c/1/dice/roll/")
