"""Pictures to upload, and to start a test with."""

import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures import services

RED, BLUE = (200, 30, 30), (30, 30, 200)


def saved(image, kind="PNG", **options):
    written = io.BytesIO()
    image.save(written, kind, **options)
    return written.getvalue()


def upload(content=None, name="face.png"):
    content = saved(Image.new("RGB", (300, 400), RED)) if content is None else content
    return SimpleUploadedFile(name, content)


def give(subject, slot, by):
    """Without resizing anything. Returns the picture's id."""
    slot = services.SLOTS[slot]
    content = saved(Image.new("RGB", (8, 8), BLUE), "WEBP")
    services.set_picture(subject, slot, dict.fromkeys(slot.sizes, content), by=by.seat)
    subject.refresh_from_db()
    return getattr(subject, slot.column)
