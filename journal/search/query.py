"""What was typed, how well a name matches it, and where it is in a text."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString

from campaigns.text import fold
from campaigns.words import ENDINGS, search_words, stem

SNIPPET, LEAD = 140, 30  # Characters in all, and before the first match.
ALIKE = 0.75  # One wrong letter in four.

_fold_letter = lru_cache(maxsize=1024)(fold)


class Rank(IntEnum):
    """The best first."""

    WHOLE_NAME = 0
    STARTS_OF_WORDS = 1
    IN_NAME = 2
    PARTLY_IN_NAME = 3
    IN_TEXT = 4


class Query:
    """It matches as the log's search does: any part of a word, and `ravens` finds a raven."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.words = list(dict.fromkeys(filter(None, search_words(typed))))
        self._patterns = {word: re.compile(_pattern(word)) for word in self.words}

    def words_in(self, folded: str) -> set[str]:
        return {word for word, pattern in self._patterns.items() if pattern.search(folded)}

    def lacking_in(self, text: str) -> set[str]:
        return set(self.words) - self.words_in(fold(text))

    def rank(self, name: str) -> Rank:
        if lacking := self.lacking_in(name):
            return Rank.PARTLY_IN_NAME if len(lacking) < len(self.words) else Rank.IN_TEXT
        own = search_words(name)
        if list(dict.fromkeys(own)) == self.words:
            return Rank.WHOLE_NAME
        starts = all(any(each.startswith(stem(word)) for each in own) for word in self.words)
        return Rank.STARTS_OF_WORDS if starts else Rank.IN_NAME

    def nearest(self, names: Iterable[str]) -> str:
        """The name with the words that are spelled most like these, if any is close."""
        size, runs = len(self.words), dict[str, str]()
        for name in sorted(names, key=len):
            own = search_words(name)
            for at in range(max(len(own) - size, 0) + 1):
                runs.setdefault(" ".join(own[at : at + size]), name)
        close = get_close_matches(" ".join(self.words), runs, 1, ALIKE)
        return runs[close[0]] if close else ""

    def marked(self, text: str) -> SafeString:
        """Escaped, with each match in a `mark`."""
        text, html, at = _tidy(text), [], 0
        for start, end in self._spans(text, self.words):
            if end > (start := max(start, at)):
                html.append(format_html("{}<mark>{}</mark>", text[at:start], text[start:end]))
                at = end
        return SafeString("".join([*html, escape(text[at:])]))

    def snippet(self, text: str, name: str) -> SafeString:
        """The text around the first match that the name lacks, or else the text's first words."""
        text = _tidy(text)
        first, after = next(iter(self._spans(text, self.lacking_in(name))), (0, 0))
        start = 0 if first <= LEAD * 3 // 2 else max(first - LEAD, 0)
        if start and (space := text.find(" ", start, first)) >= 0:
            start = space + 1
        end = start + SNIPPET
        if end < len(text) and (space := text.rfind(" ", after, end)) > end - LEAD:
            end = space
        return self.marked("…" * bool(start) + text[start:end] + "…" * (end < len(text)))

    def _spans(self, text: str, words: Iterable[str]) -> list[tuple[int, int]]:
        """Folding changes lengths, as `æ` becomes `ae`, so each letter keeps its place."""
        letters = list(map(_fold_letter, text))
        places = [at for at, letter in enumerate(letters) for _ in letter]
        folded = "".join(letters)
        return sorted(
            (places[found.start()], places[found.end() - 1] + 1)
            for word in words
            for found in self._patterns[word].finditer(folded)
        )


def _pattern(word: str) -> str:
    root = stem(word)
    return re.escape(word) + (rf"|\b{root}(?:e|{ENDINGS})?\b" if root != word else "")


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
