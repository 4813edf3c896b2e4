"""Where each page and picture goes, and the links between them."""

import posixpath
from collections.abc import Iterator
from uuid import UUID

from campaigns.models import PictureFile
from campaigns.web.downloads import file_name
from journal.text.markdown import literal

File = tuple[str, bytes]
INDEX = "journal/index.md"


class Folder:
    """It knows only what one seat sees, so no number in a name betrays a hidden page."""

    def __init__(self) -> None:
        self.paths: dict[UUID, str] = {}
        self._taken: set[str] = set()
        self._waiting: list[UUID] = []

    def add(self, pk: UUID, heading: str, name: str) -> None:
        stem = f"journal/{file_name(heading, 'pages')}/{file_name(name, 'page')}"
        self.paths[pk] = self._free(stem, ".md")

    def link(self, source: str, pk: UUID, words: str) -> str:
        """`words` are Markdown already. A page that was made since the zip began has no file."""
        return f"[{words}]({_from(source, self.paths[pk])})" if pk in self.paths else words

    def named_link(self, source: str, pk: UUID, name: object) -> str:
        return self.link(source, pk, literal(name))

    def picture(self, source: str, pk: UUID) -> str:
        """Its address. It is stored once, beside the first page that shows it."""
        if pk not in self.paths:
            self.paths[pk] = self._free(source.removesuffix(".md"), ".webp")
            self._waiting.append(pk)
        return _from(source, self.paths[pk])

    def new_pictures(self) -> Iterator[File]:
        while self._waiting:
            pk = self._waiting.pop(0)
            if file := PictureFile.objects.filter(picture=pk, size="large").first():
                yield self.paths[pk], bytes(file.content)

    def _free(self, stem: str, ending: str) -> str:
        path, count = stem + ending, 1
        while path.casefold() in self._taken:  # To a Mac, ß and ss are the same name.
            path = f"{stem}-{(count := count + 1)}{ending}"
        self._taken.add(path.casefold())
        return path


def _from(source: str, path: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(source)}")
