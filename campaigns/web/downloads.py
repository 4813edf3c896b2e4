"""Naming the files that people save."""

import re
import unicodedata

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
