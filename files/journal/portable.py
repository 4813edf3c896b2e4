"""People's Markdown, written out again so that any viewer shows it as the journal does."""

import re
from textwrap import indent

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from journal.text.markdown import RULES_OFF

AS_THE_JOURNAL = MarkdownIt("js-default").disable([*RULES_OFF, "inline"])
VIEWER = MarkdownIt("commonmark")
INLINE = re.compile(
    r"(?P<kept>\\.|(?P<ticks>`++)(?:.*?(?<!`)(?P=ticks)(?!`))?|<(?:https?://|mailto:))"
    r"|(?P<markup><|^\[(?=(?:\\.|[^\]\\])*\]:))"  # HTML, or `[Aldo]: Run!`, which would vanish.
    r"|(?P<line_break>\n)"
    r"|!(?=\[[^\[\]]*\]\(https?://)",  # A picture on another site is only a link.
    re.DOTALL | re.IGNORECASE,
)
RULES = {"text-align:left": ":--", "text-align:center": ":-:", "text-align:right": "--:"}


def portable(text: str) -> str:
    """Nothing in it is HTML, and nothing is left open to swallow what follows."""
    return _blocks(SyntaxTreeNode(AS_THE_JOURNAL.parse(text)))


def quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _blocks(parent: SyntaxTreeNode, gap: str = "\n\n") -> str:
    return gap.join(map(_block, parent.children))


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "paragraph":
            return _inline(node)
        case "heading":
            return f"{'#' * int(node.tag[1])} {' '.join(_inline(node).split())}"
        case "fence":
            code = node.content.removesuffix("\n")
            return f"{node.markup}{node.info}\n{code}\n{node.markup}"
        case "blockquote":
            return quoted(_blocks(node))
        case "bullet_list" | "ordered_list":
            return _list(node)
        case "table":
            return _table(node)
    return "___"  # Of the three ways to write a dividing line, only this is never anything else.


def _list(node: SyntaxTreeNode) -> str:
    paragraphs = [e for item in node.children for e in item.children if e.type == "paragraph"]
    gap = "\n" if all(each.hidden for each in paragraphs) else "\n\n"
    items = []
    for item in node.children:
        marker = f"{item.info}{item.markup} "
        items.append(marker + indent(_blocks(item, gap), " " * len(marker)).lstrip(" "))
    return gap.join(items)


def _table(node: SyntaxTreeNode) -> str:
    rows = [row.children for half in node.children for row in half.children]
    lines = [[_inline(cell).replace("|", r"\|") for cell in row] for row in rows]
    lines.insert(1, [RULES.get(str(cell.attrs.get("style")), "---") for cell in rows[0]])
    return "\n".join(f"| {' | '.join(each)} |" for each in lines)


def _inline(node: SyntaxTreeNode) -> str:
    def rewritten(found: re.Match[str]) -> str:
        if found["markup"]:
            return f"\\{found[0]}"
        return "  \n" if found["line_break"] else found["kept"] or ""

    # A line that is indented this far stays in its paragraph, whatever it starts with.
    text = re.sub(r"\n(?=[-+=>#\d]|\* )", "\n    ", node.children[0].content)
    text = INLINE.sub(rewritten, text)
    # A backtick inside an address can make HTML look like code to the pattern.
    if any(e.type == "html_inline" for e in VIEWER.parseInline(text)[0].children or ()):
        return re.sub(r"(\\.)|<", lambda found: found[1] or r"\<", text)
    return text
