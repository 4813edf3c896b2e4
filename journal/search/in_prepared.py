from campaigns.models import Seat
from campaigns.text import alphabetical
from journal.prepared.finding import prepared_for
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from journal.text.plain import words_for_search


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    scenes = prepared_for(seat)
    found = [e for e in scenes if not query.lacking_in(f"{e} {e.read_aloud} {e.notes}")]
    found.sort(key=lambda each: (query.rank(each.name), alphabetical(each)))
    hits = [
        Hit(
            each.get_absolute_url(),
            query.marked(each.name),
            each.get_kind_display(),
            query.snippet(words_for_search(f"{each.read_aloud}\n\n{each.notes}"), each.name),
            query.rank(each.name),
        )
        for each in window.of(found)
    ]
    return [Group("prepared", "Prepared scenes", hits, window.leaves_some(found))]
