from campaigns.log.facts import facts
from campaigns.log.search import Search
from campaigns.models import Event, Seat
from campaigns.text import fold
from journal.search.query import Query, Rank
from journal.search.results import Group, Hit, Window


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    """The newest only. The log's own page has the rest."""
    found = Search(seat, query.typed).page(window.size + 1)
    hits = [_hit(each, query) for each in found[: window.size]]
    return [Group("log", "Log", hits, len(found) > window.size)]


def _hit(event: Event, query: Query) -> Hit:
    """It has the names that the event kept, since those of today may be hidden."""
    who = event.subject_name or event.seat_name
    shown = query.words_in(fold(f"{who} {event.text}"))
    others = [str(each) for each in facts(event) if query.words_in(fold(each.text)) - shown]
    snippet = query.snippet(" · ".join([event.text, *others]), who)
    tag = "Undone" if event.is_undone else ""
    return Hit(event.get_absolute_url(), query.marked(who), "", snippet, Rank.IN_TEXT, event, tag)
