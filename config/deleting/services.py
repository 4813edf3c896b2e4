from pathlib import Path
from uuid import UUID

import psycopg
from django.conf import settings
from django.db import connection, transaction
from psycopg.conninfo import make_conninfo

from campaigns.models import Campaign
from campaigns.models.events import CHANNEL
from campaigns.problems import Refusal
from config.deleting.rows import delete_rows
from config.hosting import CannotStart, backups, first_line


@transaction.atomic
def delete_campaign(pk: UUID) -> Path:
    """Returns the backup, which is made under the lock so that it lacks nothing."""
    if not Campaign.objects.select_for_update().filter(pk=pk, is_archived=True):
        raise Refusal("This campaign is no longer archived. Nothing was deleted.")
    try:
        backup = backups.save(_database(), settings.DATA, "before-deletion")
    except (CannotStart, psycopg.Error) as error:
        cause = first_line(error)
        raise Refusal(f"No backup could be made, so nothing was deleted. {cause}") from error
    delete_rows(pk)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(pk)])  # Ends its open streams.
    return backup


def _database() -> str:
    given = connection.get_connection_params().items()
    return make_conninfo(**{key: str(each) for key, each in given if isinstance(each, str | int)})
