"""Joining people's words into one file that any Markdown viewer shows as the journal does."""

import re
from collections.abc import Iterable

from markdown_it import MarkdownIt

from campaigns.export import MARKUP

VIEWER = MarkdownIt("commonmark")


def escaped(words: object) -> str:
    """On one line, and opening no list."""
    line = MARKUP.sub(r"\\\g<0>", " ".join(str(words).split()))
    return re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", line)


def contained(text: str) -> str:
    """HTML stays text, and a code block that was left open ends here."""
    blocks = VIEWER.parse(text)
    if any(e.type.startswith("html") for each in blocks for e in (each, *(each.children or ()))):
        text = re.sub(r"(\\.)|<", lambda found: found[1] or r"\<", text)
    last = VIEWER.parse(f"{text}\n\nend")[-1]
    return f"{text}\n{last.markup}" if last.type == "fence" else text


def quoted(text: str) -> str:
    """So that a heading inside a secret cannot look like the secret's end."""
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {each}" for each in lines)


def section(heading: str, text: str) -> str:
    return text and f"## {heading}\n\n{text}"


def document(title: object, *blocks: str) -> bytes:
    return ("\n\n".join([f"# {escaped(title)}", *filter(None, blocks)]) + "\n").encode()
