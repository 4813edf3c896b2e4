"""The files that people save."""

import re
import unicodedata

from django.db import connection
from django.utils.http import content_disposition_header

LONGEST = 120  # Bytes. Most systems allow 255, and an ending is still to come.
# Windows keeps these for itself, whatever their ending.
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_name(name: str, otherwise: str) -> str:
    """In the name's own alphabet, without an ending. Safe in a zip and on any system."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", name).lower())
    # Not `slugify`, which drops the marks that are the vowels of Hindi and Thai.
    words = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain)
    stem = "-".join(words.split()).encode()[:LONGEST].decode(errors="ignore").strip("-")
    return f"{stem}-{otherwise}" if DEVICES.fullmatch(stem) else stem or otherwise


def saved_as(name: str) -> dict[str, str]:
    """The headers that make a browser save the answer."""
    return {"Content-Disposition": content_disposition_header(True, name) or ""}


def release_connection() -> None:
    """Back to the pool between two parts of a download, so that a slow one holds nobody up."""
    if not connection.in_atomic_block:
        connection.close()
