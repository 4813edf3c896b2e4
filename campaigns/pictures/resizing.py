"""The program that turns an upload into WebP files. Only this imports Pillow.

`uploads.py` runs it in a process of its own, so that the server never holds a decoded picture.
It reads the file from its input, and the sizes from its argument. It prints JSON.
"""

import base64
import io
import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps

LONGEST_SIDE = 65_535  # JPEG's own limit. Each row costs memory, however narrow it is.
QUALITY = 85
FACE = (0.5, 0.2)  # A square is cut from near the top of a tall picture, where the head is.
DAMAGED = "That picture is damaged or incomplete. Save or download it again, then upload it."
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # `_check_size` has the limit, and says what it is.


class Unusable(Exception):
    pass


def resized(
    content: bytes, sizes: Mapping[str, Sequence[int]], most_megapixels: int
) -> dict[str, bytes]:
    """Each size is its longest side, and whether it is cut square. Nothing is enlarged."""
    longest = max(side for side, _ in sizes.values())
    try:
        image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP"])
        _check_size(image, most_megapixels)
        image.draft(None, (2 * longest, 2 * longest))  # A large JPEG is decoded smaller.
        image.load()  # Of an animation, or a phone's several pictures in one, the first.
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Unusable(DAMAGED) from None
    turn, profile = _turn(image), image.info.get("icc_profile")
    small = _in_eight_bits(image)
    small.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    small = _in_srgb(small, profile)
    small = small if turn is None else small.transpose(turn)
    return {name: _as_webp(small, side, bool(square)) for name, (side, square) in sizes.items()}


def _check_size(image: Image.Image, most_megapixels: int) -> None:
    # Rounded, since a "50 megapixel" camera takes 8192 by 6144, which is 50.3.
    megapixels = (image.width * image.height + 500_000) // 1_000_000
    if megapixels > most_megapixels:
        raise Unusable(
            f"That picture has {megapixels:,} megapixels ({image.width:,} × {image.height:,}). "
            f"The limit is {most_megapixels} megapixels. Upload a smaller copy."
        )
    if max(image.size) > LONGEST_SIDE:
        raise Unusable(
            f"That picture is {max(image.size):,} pixels long. "
            f"The limit is {LONGEST_SIDE:,} pixels. Upload a smaller copy."
        )


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which copies the whole picture and fails on tags that we drop."""
    with suppress(Exception):  # A browser too shows a picture whose EXIF is broken.
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that can be resampled. Pillow would clip 16-bit grey to white, not scale it."""
    if image.mode == "I;16":
        grey = image.point(lambda value: value / 257 + 0.5).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            above = image.point(lambda value: (value - clear) * 255).convert("L")
            below = image.point(lambda value: (clear - value) * 255).convert("L")
            grey.putalpha(ImageChops.lighter(above, below))
        return grey
    if image.mode == "CMYK":
        return image
    mode = ("L" if image.mode in ("1", "L", "LA") else "RGB") + "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile is dropped with the other metadata, so it is applied first."""
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # Browsers ignore a broken one too.
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, source, srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if image.mode.endswith("A"):
        colours.putalpha(image.getchannel("A"))
    colours.info.clear()
    return colours


def _as_webp(image: Image.Image, side: int, is_square: bool) -> bytes:
    if is_square:
        side = min(side, *image.size)
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=FACE)
    else:
        image = image.copy()
        image.thumbnail((side, side), Image.Resampling.LANCZOS)
    written = io.BytesIO()
    image.save(written, "WEBP", quality=QUALITY)
    return written.getvalue()


if __name__ == "__main__":
    try:
        files = resized(sys.stdin.buffer.read(), **json.loads(sys.argv[1]))
    except Unusable as error:
        print(json.dumps({"refusal": str(error)}))
    else:
        print(json.dumps({"files": {k: base64.b64encode(v).decode() for k, v in files.items()}}))
