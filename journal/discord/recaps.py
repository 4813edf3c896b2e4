"""A recap in a chat: its words as every player reads them, with its headings and lists."""

from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import count, repeat

from campaigns.models import Event
from journal.discord.markup import written
from journal.models import Part
from journal.sessions.events import SessionEnded
from journal.text.linking.links import every_player
from journal.text.rendering import parts_as_html

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
MARKS = {"blockquote": "> "} | dict.fromkeys(HEADINGS, "### ")
LISTS = ("ul", "ol")
BLOCKS = (*MARKS, *LISTS, "li", "p", "pre", "tr", "br")


def recap_lines(event: Event) -> list[str]:
    ended, reader = event.payload_as(SessionEnded), every_player(event.campaign_id)
    parts = Part.objects.seen_by(reader).filter(page=ended.recap, is_secret=False)
    blocks = _Blocks()
    blocks.feed("".join(parts_as_html(parts, reader).values()))
    blocks.close()
    if not (body := "\n".join(blocks.lines).strip()):
        return []
    title = f"Recap of session {ended.number}" + f": {ended.title}" * bool(ended.title)
    return [*written(title, "## "), *body.split("\n")]


class _Blocks(HTMLParser):
    """The page's own HTML has settled what each link may show. All marks here are ours."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.marks: list[str] = []  # Of the blocks that are open.
        self.bullets: list[Iterator[str]] = []  # For each list that is open.
        self.words = ""
        self.is_a_remark = False  # The page's own, such as that a picture is missing.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.is_a_remark = tag == "span"
        if tag in BLOCKS:
            self._end_line()
        if tag in MARKS:
            self.marks.append(MARKS[tag])
        elif tag == "li":
            self.marks.append(next(self.bullets[-1]))
        elif tag in LISTS:
            numbers = count(int(dict(attrs).get("start") or 1))
            self.bullets.append(map("{}. ".format, numbers) if tag == "ol" else repeat("- "))

    def handle_endtag(self, tag: str) -> None:
        self.is_a_remark = False
        if tag in BLOCKS:
            self._end_line()
        if tag in (*MARKS, "li"):
            self.marks.pop()
        elif tag in LISTS:
            self.bullets.pop()
        if tag in ("td", "th"):
            self.words += " "
        if tag in (*LISTS, "p", "blockquote") and not self.marks and any(self.lines[-1:]):
            self.lines.append("")

    def handle_data(self, data: str) -> None:
        if not self.is_a_remark:
            self.words += data

    def _end_line(self) -> None:
        mark = self.marks[-1] if self.marks else ""
        lines, self.words = written(self.words, mark), ""
        self.lines += lines
        if lines and mark and mark not in MARKS.values():
            self.marks[-1] = " " * len(mark)  # The item's next line is no new item.
