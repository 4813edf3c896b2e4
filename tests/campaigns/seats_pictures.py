from django.core.files.uploadedfile import SimpleUploadedFile

from tests import pictures
from tests.seats import ITS_PLAYER, NARRATOR, SEATED, action, page, the


class Rereadable(SimpleUploadedFile):
    """Each seat in turn sends the same file."""

    def read(self):
        return self.file.getvalue()


def portrait(stage):
    return pictures.give(stage.knight, "portrait", stage.ada)


def with_a_portrait(stage):
    portrait(stage)
    return stage.knight


def replaced(stage):
    portrait(stage)
    portrait(stage)
    return ""


URLS = {
    "pictures": page(SEATED, the("knight")),
    "picture": page(SEATED, portrait, "small"),
    "all-pictures": page(NARRATOR),
    "upload-picture": action(
        ITS_PLAYER, the("knight"), "portrait", file=Rereadable("a.png", pictures.upload().read())
    ),
    "remove-picture": action(ITS_PLAYER, with_a_portrait, "portrait"),
    "delete-old-pictures": action(NARRATOR, unused=replaced),
}
