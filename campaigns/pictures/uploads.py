"""From an uploaded file to the sizes that are stored, or to the reason why not."""

import base64
import json
import logging
import math
import re
import struct
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from django.core.files.base import File

from campaigns.problems import Refusal

MB = 2**20
MOST_MB = 20
MOST_MEGAPIXELS = 50
PATIENCE_SECONDS = 60
PROGRAM = Path(__file__).with_name("resizing.py")

# By their first bytes, since a file's name can say anything.
ACCEPTED = rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP"
OTHERS = {
    "a HEIC picture": rb"....ftyp(hei|hev|mif1|msf1)",
    "an AVIF picture": rb"....ftypavi",
    "a GIF picture": rb"GIF8",
    "a TIFF or camera RAW picture": rb"II\*\0|MM\0\*",
    "a BMP picture": rb"BM....\0\0",
    "an SVG drawing": rb".*<svg",
    "a PDF document": rb"%PDF",
}


class Size(NamedTuple):
    longest_side: int
    is_square: bool = False


def files_from(upload: "File[bytes] | None", sizes: Mapping[str, Size]) -> dict[str, bytes]:
    """WebP files by the name of their size. This is slow, so never call it under the lock."""
    if upload is None:
        raise Refusal("Choose a picture first.")
    if not upload.size:
        raise Refusal("That file is empty. Choose another picture.")
    if upload.size > MOST_MB * MB:
        raise Refusal(too_large(f"{math.ceil(upload.size / MB * 10) / 10:g}"))
    _check_format(upload.read(1024))
    upload.seek(0)
    return _resized(upload.read(), sizes)


def dimensions(webp: bytes) -> tuple[int, int]:
    """The width and height of a file from `files_from`, without loading Pillow into the server."""
    if webp[12:16] == b"VP8X":  # With transparency.
        return int.from_bytes(webp[24:27], "little") + 1, int.from_bytes(webp[27:30], "little") + 1
    width, height = struct.unpack_from("<HH", webp, 26)
    return width & 0x3FFF, height & 0x3FFF


def too_large(megabytes: str) -> str:
    return f"That file is {megabytes} MB. The limit is {MOST_MB} MB. Upload a smaller copy."


def _check_format(start: bytes) -> None:
    if re.match(ACCEPTED, start, re.DOTALL):
        return
    for name, pattern in OTHERS.items():
        if re.match(pattern, start, re.DOTALL):
            raise Refusal(f"That file is {name}. Save it as JPEG, PNG or WebP, then upload it.")
    raise Refusal("That file is not a JPEG, PNG or WebP picture.")


def _resized(content: bytes, sizes: Mapping[str, Size]) -> dict[str, bytes]:
    wanted = json.dumps({"sizes": sizes, "most_megapixels": MOST_MEGAPIXELS})
    try:
        done = subprocess.run(
            [sys.executable, "-P", PROGRAM, wanted],
            input=content,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Refusal("That picture took too long to open. Upload a smaller copy.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace")
        logging.getLogger(__name__).error("Resizing ended with %s. %s", done.returncode, said)
        raise Refusal("The server could not open that picture. Try a smaller copy, as JPEG.")
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        raise Refusal(answer["refusal"])
    return {size: base64.b64decode(each) for size, each in answer["files"].items()}
