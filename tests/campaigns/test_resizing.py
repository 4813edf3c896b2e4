"""Pictures as cameras and programs really save them."""

import io
import struct
import zlib

import pytest
from PIL import Image, ImageCms

from campaigns.pictures import resizing, uploads
from campaigns.pictures.services import PORTRAIT
from campaigns.problems import Refusal
from tests.pictures import BLUE, RED, saved, upload

GREY = (128, 128, 128)


def resized(content, size="large"):
    return Image.open(io.BytesIO(resizing.resized(content, PORTRAIT.sizes, 50)[size]))


def like(colour):
    return pytest.approx(colour, abs=6)


def flat(mode="RGB", colour=RED):
    return Image.new(mode, (40, 40), colour)


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(width, height, rows=b"", depth=8, colour=0):
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def red_and_blue_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


MORE = {"save_all": True, "append_images": [flat(colour=BLUE)]}
KINDS = {
    "progressive": (saved(flat(), "JPEG", progressive=True), RED),
    "CMYK": (saved(flat().convert("CMYK"), "JPEG"), RED),
    "grey": (saved(flat("L", 128), "JPEG"), GREY),
    "phone's MPO": (saved(flat(), "MPO", **MORE), RED),
    "palette": (saved(flat().quantize()), RED),
    "black and white": (saved(flat("1", 1)), (255, 255, 255)),
    "16-bit grey": (saved(flat("I;16", 0x8080)), GREY),
    "16-bit colour": (png(1, 1, b"\0\xc8\xc8\x1e\x1e\x1e\x1e", depth=16, colour=2), RED),
    "animated PNG": (saved(flat(), **MORE), RED),
    "animated WebP": (saved(flat(), "WEBP", lossless=True, **MORE), RED),
    "profile": (saved(flat(), "JPEG", icc_profile=red_and_blue_swapped()), BLUE),
    "profile with alpha": (saved(flat("RGBA"), icc_profile=red_and_blue_swapped()), BLUE),
    "broken profile": (saved(flat(), icc_profile=b"nonsense"), RED),
    "broken EXIF": (saved(flat(), exif=b"Exif\0\0nonsense"), RED),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_picture_keeps_its_colour(kind):
    content, colour = KINDS[kind]
    image = resized(content)
    assert (image.format, image.n_frames) == ("WEBP", 1)
    assert image.convert("RGB").getpixel((0, 0)) == like(colour)


@pytest.mark.parametrize(
    ("mode", "clear", "solid", "options"),
    [
        ("RGBA", (0, 0, 0, 0), (*RED, 255), {}),
        ("LA", (0, 0), (128, 255), {}),
        ("RGB", BLUE, RED, {"transparency": BLUE}),
        ("P", BLUE, RED, {"transparency": 0}),
        ("I;16", 300, 0x8080, {"transparency": 300}),
    ],
)
def test_what_is_transparent_stays_so(mode, clear, solid, options):
    image = flat(mode, clear)
    image.putpixel((30, 30), solid)
    alpha = resized(saved(image, **options)).getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((30, 30))) == (0, 255)


# From the EXIF standard: where the first stored pixel belongs. From 5, the picture is on its side.
CORNERS = {1: "top left", 2: "top right", 3: "bottom right", 4: "bottom left"}
CORNERS |= {5: "top left", 6: "top right", 7: "bottom right", 8: "bottom left"}


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    image = Image.new("RGB", (80, 40), BLUE)
    image.paste(RED, (0, 0, 20, 20))
    for orientation, corner in CORNERS.items():
        exif = Image.Exif()
        exif.update({0x0112: orientation, 0x010E: "12 Secret Street"})
        content = saved(image, kind, exif=exif, xmp=b"Secret", comment="Secret")
        turned = resized(content)
        assert turned.size == ((40, 80) if orientation > 4 else (80, 40))
        assert (
            turned.getpixel((-4 if "right" in corner else 4, -4 if "bottom" in corner else 4))[0]
            > 150
        )
        assert not turned.info.keys() & {"exif", "xmp", "icc_profile"}
        assert b"Secret" not in b"".join(resizing.resized(content, PORTRAIT.sizes, 50).values())


def test_faces_are_square_and_the_large_size_is_whole():
    files = uploads.files_from(upload(saved(Image.new("L", (1500, 3000)), "JPEG")), PORTRAIT.sizes)
    sizes = {name: Image.open(io.BytesIO(each)).size for name, each in files.items()}
    assert sizes == {"small": (128, 128), "medium": (256, 256), "large": (512, 1024)}
    assert resized(saved(Image.new("L", (5000, 1))), "small").size == (1, 1)


def test_a_fifty_megapixel_cameras_photo_is_taken():
    assert resized(saved(Image.new("L", (8192, 6144)), "JPEG")).size == (1024, 768)


NOISE = Image.effect_noise((100, 100), 60)
REFUSED = {
    "empty": (b"", "That file is empty"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC picture. Save it as JPEG"),
    "GIF": (saved(flat(), "GIF"), "a GIF picture"),
    "TIFF": (saved(flat(), "TIFF"), "a TIFF"),
    "BMP": (saved(flat(), "BMP"), "a BMP"),
    "SVG": (b'<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "an SVG drawing"),
    "text": (b"Dear diary", "not a JPEG, PNG or WebP"),
    "half a JPEG": (saved(NOISE, "JPEG")[:2000], "damaged or incomplete"),
    "half a PNG": (saved(NOISE)[:2000], "damaged or incomplete"),
    "half a WebP": (saved(NOISE, "WEBP")[:2000], "damaged or incomplete"),
    "a header": (b"\xff\xd8\xff\xe0", "damaged or incomplete"),
    "too many pixels": (png(8000, 6400), r"51 megapixels \(8,000 × 6,400\). The limit is 50"),
    "a bomb": (png(100_000, 100_000), "10,000 megapixels"),
    "a thread": (png(1, 40_000_000), "40,000,000 pixels long"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_anything_else_is_refused_with_the_reason(kind):
    content, reason = REFUSED[kind]
    with pytest.raises(Refusal, match=reason):
        uploads.files_from(upload(content, "photo.jpg"), PORTRAIT.sizes)


def test_a_file_may_be_20_mb_and_no_more():
    full = saved(flat(), "JPEG").ljust(20 * 2**20, b"\0")
    assert uploads.files_from(upload(full), PORTRAIT.sizes)
    with pytest.raises(Refusal, match=r"20\.1 MB. The limit is 20 MB"):
        uploads.files_from(upload(full + b"\0"), PORTRAIT.sizes)
