"""Keeping each part's words, so that a search reads no Markdown but that of the hits it shows."""

import re

from campaigns.text import fold
from journal.models import PartWords, Version
from journal.text import markdown
from journal.text.linking.syntax import links_in


def words_of(version: Version) -> PartWords:
    written, naming = links_in(version.text), []

    def own_words(slot: re.Match[str]) -> str:
        link = written[int(slot[2])]
        if link.id and not link.words:
            naming.append(link.id)
        return link.words or " "

    plain = markdown.SLOT.sub(own_words, markdown.parse(version.text).plain)
    words = " ".join(dict.fromkeys(fold(plain).split()))
    return PartWords(part_id=version.part_id, text=words, links=naming)
