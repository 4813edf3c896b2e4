"""Turning plain sentences into Markdown, with names as links."""

import re
from collections import Counter
from collections.abc import Iterable
from uuid import UUID

from django.utils.text import Truncator

from journal.models import Page
from journal.text.linking.links import every_player
from journal.text.linking.syntax import key_of, typable

MARKUP = re.compile(r"[\\`*_\[\]<>#|~&]")
OPENS_A_LIST = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")
LINKED = (Page.Kind.PERSON, Page.Kind.HOUSE, Page.Kind.PLACE)


class Names:
    """Each name of a public page is a link once."""

    def __init__(self, campaign: UUID) -> None:
        pages = list(Page.objects.seen_by(every_player(campaign)).select_related("subject"))
        count = Counter(key_of(each.name) for each in pages)
        self.public = {each.name for each in pages if each.kind in LINKED}
        self.unlinked = {each.name for each in pages if count[key_of(each.name)] == 1}

    def markdown(self, text: str, longest: int, pages: Iterable[Page] = ()) -> str:
        text = " ".join(text.split())
        every = {*self.public, *(each.name for each in pages)}
        # The longest first, so that Guard 2 is not taken for Guard.
        named = sorted((each for each in every if each in text), key=len, reverse=True)
        pattern = rf"(?<!\w)({'|'.join(map(re.escape, named))})(?!\w)"
        written = ""
        for at, piece in enumerate(re.split(pattern, text) if named else [text]):
            if at % 2:
                written += self._name(piece)
            elif len(piece) > longest:
                written += escaped(Truncator(piece).chars(max(longest, 1)))
                break
            else:
                written += escaped(piece)
            longest -= len(piece)
        return OPENS_A_LIST.sub(r"\1\\", written)

    def _name(self, name: str) -> str:
        if name in self.unlinked and typable(name) == name:
            self.unlinked.remove(name)
            return f"[[{name}]]"
        return escaped(name)


def escaped(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)
