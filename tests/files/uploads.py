"""Carrying files in and out, as people do."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Request
from tests.table import hidden

ACTOR = Path(__file__).with_name("actor.json")  # A character as Foundry exports it.
WYL = {"format": "seneschal.character", "name": "Wyl"}


def file_of(document):
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    return SimpleUploadedFile("sheet.json", content)


def send(person, document, **more):
    person.does("import-read", file=file_of(document))
    preview = person.get("import")
    assert not preview.context["preview"].get("obstacle")
    person.does("import-send", digest=hidden(preview, "digest"), **more)
    return Request.objects.filter(kind="approval").last()


def approve(narrator, asked):
    narrator.does("answer", asked, answer="grant", version=asked.subject.version)
    asked.subject.refresh_from_db()
    return asked.subject


def bring_in(narrator, document, **more):
    return send(narrator, document, **more).subject


def exported(person, subject):
    return person.get("export-sheet", subject).json()
