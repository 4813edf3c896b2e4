import hashlib
import io
import json

from campaigns.services import requests
from files import importing
from tests.files.uploads import file_of
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the

WYL = json.dumps({"format": "seneschal.character", "name": "Wyl"}).encode()


class Unspent(io.BytesIO):
    """The walk sends it from each seat in turn, so reading it must not use it up."""

    name = "wyl.json"

    def read(self, size=-1):
        return self.getvalue()


def a_file(stage):
    return Unspent(WYL)


def previewed(stage):
    for person in (stage.nora, stage.ada, stage.ben):
        person.does("import-read", file=file_of(WYL))
    return hashlib.sha256(WYL).hexdigest()


def sent_back(stage):
    seat = stage.ada.seat
    asked = importing.send(importing.read(WYL, seat), seat, None, by=seat)
    requests.refuse(asked, "Check it.", by=stage.nora.seat)
    return asked.subject


URLS = {
    "export-sheet": page(SEATED, the("knight")),
    "export-campaign": page(NARRATOR),
    "import": page(SEATED),
    "import-read": action(SEATED, file=a_file),
    "import-match": action(SEATED, digest=previewed),
    "import-send": action(SEATED, digest=previewed),
    "import-discard": action(SEATED),
    "import-again": page(ITS_PLAYER, sent_back),
    "import-read-again": action(ITS_PLAYER, sent_back, file=a_file),
}
