from campaigns.models import Seat
from campaigns.text import alphabetical
from journal.prepared.finding import prepared_for
from journal.search.query import Query
from journal.search.results import Group, Hit, Window
from journal.text.linking.links import Links
from journal.text.linking.syntax import replace_links
from journal.text.plain import one_line, plain


def search(query: Query, seat: Seat, window: Window) -> list[Group]:
    texts = {each: f"{each.read_aloud}\n\n{each.notes}" for each in prepared_for(seat)}
    words = Links(texts.values(), seat).words
    found = [e for e in texts if not query.lacking_in(f"{e} {replace_links(texts[e], words)}")]
    found.sort(key=lambda each: (query.rank(each.name), alphabetical(each)))
    hits = [
        Hit(
            each.get_absolute_url(),
            query.marked(each.name),
            each.get_kind_display(),
            query.snippet(one_line(plain(texts[each], words)), each.name),
            query.rank(each.name),
        )
        for each in window.of(found)
    ]
    return [Group("prepared", "Prepared scenes", hits, window.leaves_some(found))]
