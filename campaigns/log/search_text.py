"""Finding any part of a word in the log, with no extension to PostgreSQL.

Each event's facts are kept folded, with an index of their three-letter pieces. The index finds
the few texts that have every piece of a word, and only those are read.
"""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BooleanField, Exists, F, Func, OuterRef, Q, Value

from campaigns.log.facts import facts
from campaigns.models import Event, SearchText
from campaigns.text import fold
from campaigns.words import ENDINGS, search_words, stem

PIECE = 3
BATCH = 1000


def write(event: Event) -> None:
    _of(event).save(force_insert=True)


def fill_in(**kwargs: Any) -> None:
    """For `post_migrate`. To have every text written anew, a migration empties the table."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return  # The tables are not yet those that the models describe.
    lacking = Event.objects.filter(~Exists(SearchText.objects.filter(event=OuterRef("pk"))))
    keys = iter(lacking.order_by("campaign", "number").values_list("pk", flat=True))
    while batch := list(islice(keys, BATCH)):
        events = Event.objects.filter(pk__in=batch).order_by("number")
        SearchText.objects.bulk_create(map(_of, events), ignore_conflicts=True)


def having(query: str) -> Q:
    """The texts with every word of the query, if only as part of a longer one."""
    wanted = Q()
    for word in search_words(query):
        found = Q(text__contains=word)
        if (root := stem(word)) != word:
            found |= Q(text__regex=rf"\m{root}(e|{ENDINGS})?\M")
        wanted &= found
    return wanted


def indexed(query: str) -> Func:
    """True of all that `having` is, and of few others. The index answers it."""
    terms = [
        _quoted(root[at : at + PIECE]) + (":*" if len(root) < PIECE else "")
        for root in map(stem, search_words(query))
        for at in range(max(len(root) - PIECE, 0) + 1)
    ]
    # Not `SearchQuery`, whose parser would drop the punctuation from a piece.
    return Func(
        F("pieces"),
        Value(" & ".join(terms)),
        template="%(expressions)s::tsquery",
        arg_joiner=" @@ ",
        output_field=BooleanField(),
    )


def _of(event: Event) -> SearchText:
    words = dict.fromkeys(fold(" ".join(each.text for each in facts(event))).split())
    return SearchText(
        event_id=event.pk,
        campaign_id=event.campaign_id,
        number=event.number,
        text=" ".join(words),
        pieces=" ".join(map(_quoted, _pieces(words))),
    )


def _pieces(words: Iterable[str]) -> set[str]:
    """One begins at every letter, so that a word of one or two letters begins some piece."""
    return {word[at : at + PIECE] for word in words for at in range(len(word))}


def _quoted(piece: str) -> str:
    return "'" + piece.replace("\\", "\\\\").replace("'", "''") + "'"
