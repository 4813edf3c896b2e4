"""`log_growth`: the log's pages at a million events, against the same at a thousand."""

from django.db import connection, transaction

from bench.browser import Browser
from bench.server import Server
from bench.stage import Stage
from bench.timing import Figure, over_baseline, worst
from campaigns.models import Audience, Campaign, Event
from campaigns.services.log import write_note

SHORT, LONG = 1_000, 1_000_000
SEARCHABLE = 100_000  # Of the copies, the newest. Indexing the words of all would take minutes.
# Each is in the newest few entries alone, so a search for it must rule out all the others.
RARE_WORDS = {SHORT: "Thornbury", LONG: "Harrowgate"}
RARE_ENTRIES = 3


def log_growth(server: Server, stage: Stage) -> Figure:
    short, long = (_pages_at(length, server, stage) for length in (SHORT, LONG))
    return worst(
        {
            name: Figure(long[name].value / was.value, f"{was.note}, then {long[name].note}")
            for name, was in short.items()
        }
    )


def _pages_at(length: int, server: Server, stage: Stage) -> dict[str, Figure]:
    _lengthen(stage.campaign, length - RARE_ENTRIES)
    rare, browser = RARE_WORDS[length], Browser(server.port, stage.player)
    for _ in range(RARE_ENTRIES):
        write_note(f"A raven comes from {rare}.", Audience.PUBLIC, by=stage.narrator)

    def page(query: str, shows: str = "data-event=") -> Figure:
        return over_baseline(browser, lambda: browser.get(stage.path("log") + query), shows=shows)

    return {
        "the first page": page(""),
        "by person and kind": page(f"?kind=rolls&person={stage.player.pk}"),
        "part of a common word": page("?q=arro"),
        "part of a rare word": page(f"?q={rare[2:-1]}", "A raven comes from"),
    }


def _lengthen(campaign: Campaign, length: int) -> None:
    """With copies of its first events, in turn."""
    have = campaign.events.count()
    fresh = {
        "id": "md5(n::text)::uuid",
        "number": "n",
        "at": "now() + n * interval '1 millisecond'",
        "action": "gen_random_uuid()",
        "batch": "NULL",
        "follows_id": "NULL",
        "undoes_id": "NULL",
        "scene_id": "md5((n - e.number + start.number)::text)::uuid",  # The copy of its start.
    }
    columns = [str(field.column) for field in Event._meta.concrete_fields]
    with transaction.atomic(), connection.cursor() as cursor:
        # Row by row, the triggers and the indexes would take several minutes.
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute("SET LOCAL maintenance_work_mem = '256MB'")
        cursor.execute(
            "SELECT indexrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index"
            " WHERE indrelid IN ('campaigns_event'::regclass, 'campaigns_searchtext'::regclass)"
            " AND NOT indisunique"
        )
        indexes = dict(cursor.fetchall())
        cursor.execute(f"DROP INDEX {', '.join(indexes)}")
        cursor.execute(
            f"INSERT INTO campaigns_event ({', '.join(columns)})"
            f" SELECT {', '.join(fresh.get(each, f'e.{each}') for each in columns)}"
            " FROM generate_series(%s::int, %s::int) n JOIN campaigns_event e"
            " ON e.campaign_id = %s AND e.number = 1 + n %% %s"
            " LEFT JOIN campaigns_event start ON start.id = e.scene_id",
            [have + 1, length, campaign.pk, have],
        )
        cursor.execute(
            "INSERT INTO campaigns_searchtext (event_id, campaign_id, number, text, pieces)"
            " SELECT md5(n::text)::uuid, t.campaign_id, n, t.text, t.pieces"
            " FROM generate_series(%s::int, %s::int) n JOIN campaigns_searchtext t"
            " ON t.campaign_id = %s AND t.number = 1 + n %% %s",
            [max(have, length - SEARCHABLE) + 1, length, campaign.pk, have],
        )
        for definition in indexes.values():
            cursor.execute(definition)
        cursor.execute("ANALYZE campaigns_event, campaigns_searchtext")
