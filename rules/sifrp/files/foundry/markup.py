"""Foundry's rich text, as plain text."""

import re
from html.parser import HTMLParser
from typing import Any

from rules.files.shapes import LONGEST_PROSE


def plain(value: Any) -> str:
    """The words of some HTML, a line for each block."""
    if isinstance(value, dict | list):
        each = value.values() if isinstance(value, dict) else value
        return ", ".join(filter(None, map(plain, each)))
    parser = _Words()
    # The parser raises on a marked section that it does not know.
    parser.feed("" if value is None else str(value)[: 10 * LONGEST_PROSE].replace("<![", "<!--["))
    parser.close()
    text = re.sub(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]", "", "".join(parser.parts))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.is_code = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        self.is_code = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self.is_code = False
        if re.fullmatch("p|br|div|li|tr|h[1-6]", tag):
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self.is_code:
            self.parts.append(data)
