from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image

from campaigns.models import Picture
from campaigns.pictures import uploads
from journal.models import Page, TextPicture
from journal.pages import revealing
from journal.pages.creating import add_secret
from journal.text.exporting import parts_as_markdown
from journal.text.pictures import add_picture
from tests.journal.text_helpers import box, html, new_page, part_of, write
from tests.pictures import saved, upload

WEBP = saved(Image.new("RGB", (8, 6)), "WEBP")


def uploaded(who):
    picture = add_picture({"large": WEBP}, by=who.seat).pk
    return picture, f"![A seal](picture:{picture})"


def viewers(table, picture):
    everyone = (table.nora, table.ada, table.ben)
    return [e.seat.name for e in everyone if e.get("picture", picture, "large").status_code == 200]


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_stored_pictures_size_is_read_from_its_header(mode):
    assert uploads.dimensions(saved(Image.new(mode, (4096, 7)), "WEBP")) == (4096, 7)


def test_an_upload_is_its_uploaders_until_a_text_shows_it(table):
    photo = upload(saved(Image.new("RGB", (3200, 800))))
    address = table.ada.does("journal-upload-into-text", file=photo).json()["address"]
    picture, typed = address.removeprefix("picture:"), f"![A seal]({address})"
    assert viewers(table, picture) == ["Ada"]
    preview = table.ada.does("journal-preview", text=typed, has_pictures="on").content.decode()
    assert 'alt="A seal" width="1600" height="400"' in preview
    page = new_page(table.ada, "Diary", typed)
    assert viewers(table, picture) == ["Nora", "Ada"]
    revealing.reveal(page, by=table.ada.seat)
    write(table.ben, page, f"Look:\n\n{typed}")
    assert table.ben.url("picture", picture, "large") in html(table.ben, page)
    exported = parts_as_markdown([part_of(page)], table.ben.seat, max, lambda pk: f"{pk}.webp")
    assert list(exported.values()) == [f"Look:\n\n![A seal]({picture}.webp)"]
    assert "GIF" in table.ada.is_refused("journal-upload-into-text", file=upload(b"GIF89a"))


def test_pasting_a_pictures_address_unlocks_it_for_nobody(table):
    picture, typed = uploaded(table.nora)
    secret = add_secret(new_page(table.nora, "Keep", is_public=True), typed, by=table.nora.seat)
    revealing.reveal_secret(secret, [table.ada.seat], by=table.nora.seat)
    page = new_page(table.ada, "Diary", typed, is_public=True)
    write(table.nora, page, f"Corrected.\n\n{typed}")
    write(table.nora, page, "Nothing.")
    part = part_of(page)
    version = box(table.nora, page).version
    table.nora.does("journal-restore-version", part, part.versions.last(), version=version)
    assert "not available" in html(table.ben, page)
    assert viewers(table, picture) == ["Nora", "Ada"]
    preview = table.ben.does("journal-preview", text=typed, has_pictures="on")
    assert b"not available" in preview.content


def test_a_picture_removed_before_the_reveal_stays_hidden(table):
    picture, typed = uploaded(table.nora)
    page = new_page(table.nora, "Keep", typed)
    write(table.nora, page, "A keep.")
    revealing.reveal(page, by=table.nora.seat)
    assert viewers(table, picture) == ["Nora"]


def test_a_browser_must_ask_again_and_is_refused_once_the_page_is_hidden(table):
    picture, typed = uploaded(table.nora)
    page = new_page(table.nora, "Keep", typed, is_public=True)
    url = table.ada.url("picture", picture, "large")
    kept = {"If-None-Match": table.ada.client.get(url)["ETag"]}
    again = table.ada.client.get(url, headers=kept)
    assert (again.status_code, again.content) == (304, b"")
    assert set(again["Cache-Control"].split(", ")) == {"private", "no-cache"}
    revealing.hide(page, by=table.nora.seat)
    assert table.ada.client.get(url, headers=kept).status_code == 404


def test_deleting_old_pictures_spares_those_in_a_text_or_just_uploaded(table):
    shown, removed, deleted, waiting, abandoned = (uploaded(table.nora) for _ in range(5))
    page = new_page(table.nora, "Keep", shown[1] + removed[1])
    write(table.nora, page, shown[1])
    Page.objects.filter(pk=new_page(table.nora, "Ruin", deleted[1]).pk).update(is_deleted=True)
    long_ago = timezone.now() - timedelta(days=2)
    TextPicture.objects.exclude(pk=waiting[0]).update(uploaded_at=long_ago)
    assert viewers(table, removed[0]) == viewers(table, abandoned[0]) == ["Nora"]
    assert table.nora.reads("all-pictures").count("KeepIn the text") == 1

    table.nora.does("delete-old-pictures")
    assert set(Picture.objects.values_list("pk", flat=True)) == {shown[0], waiting[0]}
    part = part_of(page)
    old = table.nora.reads("journal-version", part, part.versions.last())
    assert old.count("This picture is not available") == 1
