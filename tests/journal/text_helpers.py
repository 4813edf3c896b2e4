"""Writing as the editor does: from what its box shows, with the version that it carries."""

from journal.models import Part
from journal.pages import revealing
from journal.pages.creating import create_page
from journal.text.editing import box_for
from journal.text.rendering import parts_as_html
from journal.text.saving import save_text


def new_page(who, title, text="", *, kind="place", is_public=False):
    page = create_page(kind, title, text, by=who.seat)
    if is_public:
        revealing.reveal(page, by=who.seat)
    return page


def part_of(page):
    return page if isinstance(page, Part) else page.parts.get(is_secret=False)


def box(who, page):
    return box_for(part_of(page), who.seat)


def write(who, page, text, opened=None):
    return save_text(part_of(page), text, (opened or box(who, page)).version, by=who.seat)


def html(who, page):
    [shown] = parts_as_html([part_of(page)], who.seat).values()
    return shown.strip()


def rename(page, title):
    page.title = title
    page.save(update_fields=["title"])


def link(page, words):
    return f'<a href="{page.get_absolute_url()}">{words}</a>'
