"""A sheet as a file, and a whole campaign as a zip."""

import io
import json
import zipfile
from collections.abc import AsyncIterator, Iterator
from datetime import tzinfo
from typing import Any

from asgiref.sync import sync_to_async
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.log import export
from campaigns.log.search import Search
from campaigns.models import PictureFile, Request, Seat, State, Subject, is_listed, seen_by
from campaigns.models.subjects import HAS_PLAYED
from campaigns.pictures.services import SLOTS
from campaigns.services import approval
from campaigns.web.downloads import file_name, release_connection
from families.kin import Kin
from files import characters, houses, knights
from files.journal.folder import File
from files.journal.writing import journal_files
from rules.files import formats
from rules.files.documents import VERSION, Unreadable
from rules.files.waived import waived

WRITERS = {"character": characters.written, "house": houses.written, "knight": knights.written}


def sheets(seat: Seat) -> QuerySet[Subject]:
    """Those that are in play, or have been."""
    granted = Request.objects.filter(
        subject=OuterRef("pk"), kind=approval.KIND, answer=Request.Answer.GRANTED
    )
    played = Q(state__in=(*HAS_PLAYED, State.ARCHIVED))
    return Subject.objects.filter(seen_by(seat), played | Exists(granted), entry__isnull=True)


def document(subject: Subject, seat: Seat, kin: Kin) -> dict[str, Any]:
    head = {"format": f"seneschal.{subject.kind}", "version": VERSION, "name": subject.name}
    found = {**head, "stage": "play", **WRITERS[subject.kind](subject, seat, kin)}
    if not subject.is_open:
        found["known" if subject.is_known else "hidden"] = True
    # By their words, since a waiver's key may name a row that the file does not have.
    reasons = {each.rule: each.reason for each in subject.waivers.all()}
    reasons = reasons if subject.is_run_by(seat) or subject.is_shared else {}
    try:
        problems = formats.validate(found).problems
    except Unreadable:
        return found  # A sheet past a file's limits is still worth keeping.
    given = {problem: reasons[rule] for problem, rule in waived(reasons, problems).items()}
    waivers = [
        {"rule": each.message, "reason": given.get(each, "This rule was already broken in play.")}
        for each in problems
        if each.waivable
    ]
    return found | ({"waivers": waivers} if waivers else {})


def as_json(subject: Subject, seat: Seat, kin: Kin) -> bytes:
    return f"{json.dumps(document(subject, seat, kin), ensure_ascii=False, indent=2)}\n".encode()


async def as_zip(seat: Seat, zone: tzinfo) -> AsyncIterator[bytes]:
    """Holds one sheet, one file of the journal, or one batch of the log at a time."""
    buffer, taken = _Buffer(), set()
    kin = await sync_to_async(Kin.of)(seat)
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for subject in await sync_to_async(lambda: list(sheets(seat).filter(is_listed())))():
            stem = f"{subject.kind}s/{file_name(subject.name, subject.kind)}"
            name, count = stem, 1
            while name in taken:
                name = f"{stem}-{(count := count + 1)}"
            taken.add(name)
            for ending, content in (await sync_to_async(_files)(subject, seat, kin)).items():
                archive.writestr(_member(f"{name}.{ending}"), content)
            yield buffer.drained()
        journal = journal_files(seat, zone)
        while file := await sync_to_async(_next)(journal):
            archive.writestr(_member(file[0]), file[1])
            yield buffer.drained()
        for name, lines in (("log.md", export.as_markdown), ("log.csv", export.as_csv)):
            with archive.open(_member(name), "w", force_zip64=True) as member:
                async for text in lines(Search(seat, zone=zone)):
                    member.write(text.encode())
                    yield buffer.drained()
    yield buffer.drained()


def _files(subject: Subject, seat: Seat, kin: Kin) -> dict[str, bytes]:
    """By the ending of the name."""
    seat.campaign.refresh_from_db()  # The sheet may use a house rule made since the zip began.
    files = {"json": as_json(subject, seat, kin)}
    for slot in SLOTS.values():
        if picture := getattr(subject, slot.column):
            for each in PictureFile.objects.filter(picture=picture, size="large"):
                files[f"{slot.name}.webp"] = bytes(each.content)
    release_connection()
    return files


def _next(files: Iterator[File]) -> File | None:
    file = next(files, None)
    release_connection()
    return file


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name, timezone.now().timetuple()[:6])
    # Packing a picture again would gain nothing, and hold up the server.
    member.compress_type = zipfile.ZIP_STORED if name.endswith(".webp") else zipfile.ZIP_DEFLATED
    member.external_attr = 0o644 << 16
    return member


class _Buffer(io.RawIOBase):
    """It cannot seek, so the zip is written straight through."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def drained(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data
