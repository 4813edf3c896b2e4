"""From an upload to a request for approval, by way of a preview that keeps nothing."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from django.db import transaction
from pydantic import ValidationError

from campaigns.games import GAMES
from campaigns.kinds import ENTRIES
from campaigns.models import Request, Seat, Subject, Visibility
from campaigns.models.subjects import OFF_THE_ROSTER, known_to
from campaigns.problems import Refusal
from campaigns.services import approval
from characters.entry import CharacterEntry
from characters.services.builder.entry import enter_existing_character
from files import characters, houses, knights
from files.reading import Source
from houses.services.entry import HouseEntry, enter_existing_house
from knights.services.creation.entry import KnightEntry, enter_existing_knight
from rules.entered import reading
from rules.files.documents import format_of, parse
from rules.files.formats import FORMATS
from rules.files.reader import Mismatch
from rules.sifrp.files.foundry.actor import is_foundry, read_foundry
from rules.store import rulebook

READERS = {"character": characters.read, "house": houses.read, "knight": knights.read}
MOST_TEXT = 500_000  # A preview waits in the session, which is read on every request.


@dataclass(frozen=True)
class Upload:
    """A file that has been read. It waits in the session, as a dictionary."""

    kind: str
    entry: dict[str, Any]
    is_hidden: bool
    mismatches: list[Mismatch] = field(default_factory=list)
    # To be read again as names are matched. Empty if none can be.
    source: dict[str, Any] = field(default_factory=dict)
    is_known: bool = False  # If it is not hidden, players see only its name and description.

    @classmethod
    def from_session(cls, kept: dict[str, Any]) -> "Upload":
        return cls(**kept | {"mismatches": [Mismatch(**each) for each in kept["mismatches"]]})


def read(content: bytes, seat: Seat) -> Upload:
    with reading():
        document = parse(content)
        is_actor = is_foundry(document)
        kind = "character" if is_actor else format_of(document, FORMATS).partition(".")[2]
        if (game := ENTRIES[kind].game) != seat.campaign.game:
            ours = GAMES[seat.campaign.game].name
            raise Refusal(f"That {kind} is for {GAMES[game].name}, and this campaign plays {ours}.")
        source = Source(document)
        if is_actor:
            document, remarks = read_foundry(document, rulebook(seat.campaign))
            source = Source(document, remarks, lacks_age="age" not in document)
    if len(json.dumps(asdict(source), ensure_ascii=False)) > MOST_TEXT:
        raise Refusal(
            f"The sheet has more than {MOST_TEXT:,} characters. Shorten its notes or lists."
        )
    return _read(kind, source, seat)


def match(upload: Upload, matches: dict[str, str], seat: Seat) -> Upload:
    """The same file, with its unknown names taken as these."""
    if not upload.source:
        return upload
    return _read(upload.kind, replace(Source(**upload.source), matches=matches), seat)


def check_answered(upload: Upload) -> None:
    for each in upload.mismatches:
        if each.is_needed and not each.chosen:
            raise Refusal(f"Choose the {each.what} first.")


def _read(kind: str, source: Source, seat: Seat) -> Upload:
    try:
        with reading():
            found = READERS[kind](source, seat)
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(map(str, first["loc"])).replace("_", " ")
        raise Refusal(f"In the file, “{where[:80]}” is not valid. {first['msg']}.") from None
    choices = {each.key: each for each in found.mismatches if each.options}
    return Upload(
        kind,
        found.entry.model_dump(mode="json"),
        found.visibility != Visibility.OPEN and seat.is_narrator,
        list(choices.values()),
        asdict(source) if choices else {},
        found.visibility == Visibility.KNOWN and seat.is_narrator,
    )


def preview(upload: Upload, correcting: Subject | None, *, by: Seat) -> dict[str, Any]:
    """What the Narrator would be shown, or the `obstacle` to sending it."""
    upload = replace(upload, is_hidden=by.is_narrator)  # So it may belong to a hidden house.
    try:
        with transaction.atomic():
            subject = send(upload, None if by.is_narrator else by, correcting, by=by).subject
            review = approval.review(subject)
            facts = {key: list(map(str, each)) for key, each in review.context["facts"].items()}
            transaction.set_rollback(True)
    except Refusal as refusal:
        return {"obstacle": str(refusal)}
    unmatched = upload.entry["imported"]["unmatched"]
    return {
        "facts": facts,
        "broken": [each.message for each in review.problems],
        "remarks": [*_namesake(subject, by), *review.callouts[len(unmatched) :]],
    }


def _namesake(subject: Subject, by: Seat) -> list[str]:
    """So that nobody takes an import for a way to replace a sheet."""
    if subject.kind == "house":  # Its review says so itself.
        return []
    alike = Subject.objects.filter(known_to(by), kind=subject.kind, name__iexact=subject.name)
    if not alike.exclude(pk=subject.pk).exclude(state__in=OFF_THE_ROSTER).exists():
        return []
    return [f"{subject} is in this campaign already. Importing adds a second, and keeps the first."]


def send(upload: Upload, player: Seat | None, correcting: Subject | None, *, by: Seat) -> Request:
    if correcting and correcting.kind != upload.kind:
        raise Refusal(
            f"{correcting} is a {correcting.kind}, and that file contains a {upload.kind}."
        )
    how: dict[str, Any] = {"is_hidden": upload.is_hidden, "correcting": correcting}
    if upload.kind == "house":
        return enter_existing_house(HouseEntry.model_validate(upload.entry), **how, by=by)
    if upload.kind == "knight":
        return enter_existing_knight(KnightEntry.model_validate(upload.entry), player, **how, by=by)
    return enter_existing_character(
        CharacterEntry.model_validate(upload.entry), player, **how, by=by
    )
