"""Markdown to HTML and to plain words, with a slot for each link and picture.

What fills a slot depends on the reader. The rest does not, so it is parsed once for everyone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import count
from uuid import UUID

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.log.export import MARKUP
from journal.text.linking.syntax import LINK

# A slot is one of these, a number, and END. A link inside code or another link cannot be followed.
AS_LINK, AS_WORDS, AS_SOURCE, AS_PICTURE, END = map(chr, range(0xFDD0, 0xFDD5))
SLOT = re.compile(f"([{AS_LINK}-{AS_PICTURE}])([0-9]+){END}")
PICTURE = re.compile(r"picture:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")
SAFE_ADDRESS = re.compile(r"https?://|mailto:|/(?![/\\])", re.IGNORECASE)
BARE_ADDRESS = re.compile(
    r"""(https?://(?:[^\s<>()"\ufdd0-\ufdef]|\(\w*\))*(?:[\w/=#]|\(\w*\)))""", re.IGNORECASE
)
# An indented paragraph is no code, and a line such as `[Aldo]: Run!` must not vanish.
RULES_OFF = ["code", "reference"]
MOST_STEPS = 20_000  # Ordinary prose of the greatest length takes under 5,000.
MOST_TOKENS = 12_000  # A table's cell is three.
DEEPEST = 24  # A list within a list adds two.


class TooComplex(Exception):
    pass


@dataclass(frozen=True)
class Parsed:
    html: str
    plain: str
    links: frozenset[int]  # The places, among all its links, of those that can be followed.
    in_code: frozenset[int]
    pictures: tuple[tuple[UUID, str], ...]  # Each with its description.
    is_too_complex: bool = False  # It is then shown as it was typed.


def parse(text: str, top: int = 2) -> Parsed:
    """`top` is the level of its first heading."""
    places = count()
    return _parse(LINK.sub(lambda _: f"{AS_LINK}{next(places)}{END}", text), top)


def literal(words: object) -> str:
    """Markdown that shows these words as they are, on one line."""
    line = MARKUP.sub(r"\\\g<0>", " ".join(str(words).split()))
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))", r"\1\\", line)


def _step(state: StateInline | StateBlock, steps: int = 1) -> bool:
    state.env["steps"] += steps
    if state.env["steps"] > MOST_STEPS:
        raise TooComplex
    return False


def _inline_step(state: StateInline, silent: bool) -> bool:
    # A link's address is read character by character, and may never end.
    is_address = state.src.startswith("](", state.pos)
    return _step(state, 1 + is_address * (state.posMax - state.pos) // 200)


def _block_step(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if len(state.tokens) > MOST_TOKENS or state.level > DEEPEST:
        raise TooComplex
    return _step(state)


class Markdown(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("js-default", {"breaks": True, "maxNesting": DEEPEST + 4})
        self.disable(RULES_OFF)
        self.inline.ruler.before("text", "step", _inline_step)
        within = ["paragraph", "blockquote", "list"]
        self.block.ruler.before("table", "step", _block_step, {"alt": within})

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(SAFE_ADDRESS.match(url) or PICTURE.fullmatch(url))

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link  # Decoding it could forge a slot, or disguise a host.


MARKDOWN = Markdown()


@lru_cache(maxsize=128)
def _parse(text: str, top: int) -> Parsed:
    try:
        tokens = MARKDOWN.parse(text, {"steps": 0})
    except TooComplex:
        text = text.replace(AS_LINK, AS_WORDS)
        return Parsed(
            f'<p class="text">{escape(text)}</p>', text, frozenset(), frozenset(), (), True
        )
    pictures: list[tuple[UUID, str]] = []
    _keep_outline(tokens, top)
    for token in tokens:
        if token.type == "fence":
            token.info, token.content = "", token.content.replace(AS_LINK, AS_SOURCE)
        elif alignment := token.attrs.pop("style", None):  # The page's policy forbids styles.
            token.attrSet("class", str(alignment).replace("text-align:", "to-"))
    plain = "".join(_words(tokens))
    for token in tokens:
        if token.children:
            token.children = list(_inline(token.children, pictures))
    html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    html = html.replace(
        "<table>", '<div class="table-frame" tabindex="0" role="group" aria-label="Table"><table>'
    )
    html = html.replace("</table>", "</table></div>")
    slots = [(kind, int(place)) for kind, place in SLOT.findall(html)]
    return Parsed(
        html,
        "\n".join(filter(None, map(str.strip, plain.split("\n")))),
        frozenset(place for kind, place in slots if kind == AS_LINK),
        frozenset(place for kind, place in slots if kind == AS_SOURCE),
        tuple(pictures),
    )


def _keep_outline(tokens: list[Token], top: int) -> None:
    """No heading is above `top`, or more than one level below the heading before it."""
    above: list[str] = []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            tag = "p"
            if tokens[at + 1].content:
                above = [each for each in above if each < token.tag] + [token.tag]
                tag = f"h{min(top + len(above) - 1, 6)}"
            token.tag = tokens[at + 2].tag = tag


def _inline(tokens: list[Token], pictures: list[tuple[UUID, str]]) -> Iterator[Token]:
    closers: list[str] = []  # One for each link that is open.
    for token in tokens:
        if token.type == "link_open":
            address = str(token.attrs["href"])
            is_link = SAFE_ADDRESS.match(address) and not closers
            closers.append("</a>" if is_link else "")
            yield _html(_anchor(address) if is_link else "")
        elif token.type == "link_close":
            yield _html(closers.pop())
        elif token.type == "image":
            yield _html(_picture(token, pictures, is_in_link=bool(closers)))
        elif token.type == "text" and not closers:
            yield _html(_with_addresses(token.content))
        else:
            inert = AS_SOURCE if token.type == "code_inline" else AS_WORDS
            token.content = token.content.replace(AS_LINK, inert)
            yield token


def _picture(token: Token, pictures: list[tuple[UUID, str]], *, is_in_link: bool) -> str:
    address = str(token.attrs["src"])
    description = SLOT.sub("", "".join(_words(token.children or []))).strip()
    if ours := PICTURE.fullmatch(address):
        pictures.append((UUID(ours[1]), description))
        return f"{AS_PICTURE}{len(pictures) - 1}{END}"
    # Fetching it would tell another site who is reading.
    words = escape(description or address)
    return words if is_in_link else f"{_anchor(address)}{words}</a>"


def _with_addresses(text: str) -> str:
    pieces = BARE_ADDRESS.split(text)
    return "".join(
        f"{_anchor(each)}{escape(each)}</a>" if at % 2 else escape(each)
        for at, each in enumerate(pieces)
    )


def _anchor(address: str) -> str:
    elsewhere = "" if address.startswith("/") else ' rel="noreferrer"'
    return f'<a href="{escape(address)}"{elsewhere}>'


def _html(html: str) -> Token:
    return Token("html_inline", "", 0, content=html)


def _words(tokens: list[Token]) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token.type == "inline":
            yield from _words(token.children or [])
        elif token.type in ("text", "text_special", "code_inline", "fence"):
            yield token.content
        elif token.type in ("td_close", "th_close"):
            yield "" if tokens[at + 1].type == "tr_close" else " | "
        elif token.type.endswith("break") or (token.block and token.nesting < 0):
            yield "\n"
