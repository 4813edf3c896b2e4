"""What only the Narrator has: prepared scenes, and dispositions."""

from itertools import count
from uuid import uuid4

from campaigns.models import Seat
from campaigns.text import by_name
from files.journal.folder import INDEX, File, Folder
from files.journal.markdown import bullets, contained, document, escaped, section
from journal.prepared import exporting
from journal.text.links import Links
from journal.text.markdown import parse
from journal.text.syntax import Written, replace_links, tidy


def prepared_files(seat: Seat, folder: Folder) -> tuple[list[File], list[str]]:
    """The files, and their parts of the index."""
    files, links = [], []
    for name, facts, text in exporting.scenes(seat):
        folder.add(key := uuid4(), "Prepared scenes", name)
        links.append(folder.named_link(INDEX, key, name))
        about = bullets(f"{label}: {escaped(fact)}" for label, fact in facts.items())
        text = contained(_with_links(tidy(text), folder.paths[key], seat, folder))
        byline = "Prepared scene · Hidden from all players · [Index](../index.md)"
        files.append((folder.paths[key], document(name, byline, about, text)))
    index = [section("Prepared scenes", bullets(links))]
    if rows := exporting.dispositions(seat):
        lines = [" | ".join(map(escaped, each)) for each in by_name(rows)]
        table = "\n".join(
            f"| {each} |" for each in ["Who | Toward | Disposition", "--- | --- | ---", *lines]
        )
        byline = "Hidden from all players · [Index](index.md)"
        files.append(("journal/dispositions.md", document("Dispositions", byline, table)))
        index.append(
            section("Dispositions", "[What each person feels about the party](dispositions.md)")
        )
    return files, index


def _with_links(text: str, path: str, seat: Seat, folder: Folder) -> str:
    links, in_code, places = Links([text], seat), parse(text).in_code, count()

    def ordinary(written: Written) -> str:
        if next(places) in in_code:
            return written.source
        page, words = links.page(written), escaped(links.words(written))
        return folder.link(path, page.pk, words) if page else words

    return replace_links(text, ordinary)
