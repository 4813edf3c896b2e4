"""Joining blocks of Markdown into one file."""

from collections.abc import Iterable

from journal.text.markdown import literal


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {each}" for each in lines)


def section(heading: str, text: str) -> str:
    return text and f"## {heading}\n\n{text}"


def document(title: object, *blocks: str) -> bytes:
    return ("\n\n".join([f"# {literal(title)}", *filter(None, blocks)]) + "\n").encode()
