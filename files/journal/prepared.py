"""What only the Narrator has: prepared scenes, and dispositions."""

from functools import partial
from uuid import uuid4

from campaigns.models import Seat
from campaigns.text import by_name
from files.journal.folder import INDEX, File, Folder
from files.journal.markdown import bullets, document, section
from files.journal.portable import portable
from journal.prepared import exporting
from journal.text.exporting import with_ordinary_links
from journal.text.linking.links import Links
from journal.text.markdown import literal


def prepared_files(seat: Seat, folder: Folder) -> tuple[list[File], list[str]]:
    """The files, and their parts of the index."""
    files, links = [], []
    for name, facts, text in exporting.scenes(seat):
        folder.add(key := uuid4(), "Prepared scenes", name)
        links.append(folder.named_link(INDEX, key, name))
        about = bullets(f"{label}: {literal(fact)}" for label, fact in facts.items())
        link = partial(folder.link, folder.paths[key])
        text = portable(with_ordinary_links(text, Links([text], seat), link))
        byline = "Prepared scene · Hidden from all players · [Index](../index.md)"
        files.append((folder.paths[key], document(name, byline, about, text)))
    index = [section("Prepared scenes", bullets(links))]
    if rows := exporting.dispositions(seat):
        lines = [" | ".join(map(literal, each)) for each in by_name(rows)]
        table = "\n".join(
            f"| {each} |" for each in ["Who | Toward | Disposition", "--- | --- | ---", *lines]
        )
        byline = "Hidden from all players · [Index](index.md)"
        files.append(("journal/dispositions.md", document("Dispositions", byline, table)))
        index.append(
            section("Dispositions", "[What each person feels about the party](dispositions.md)")
        )
    return files, index
