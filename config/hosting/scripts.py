"""Turning a dump into the script that replaces a database, whichever schema each uses."""

import re
from collections.abc import Iterable, Iterator

# Not DROP SCHEMA: the account in a DATABASE_URL often does not own the schema.
CLEAR = b"""
SET client_min_messages = error;
DO $$ DECLARE statement text; BEGIN
  FOR statement IN
    SELECT format('DROP TABLE IF EXISTS %I.%I CASCADE', schemaname, tablename)
    FROM pg_tables WHERE schemaname IN ('public', current_schema())
    UNION ALL
    SELECT format('DROP FUNCTION %s CASCADE', pg_proc.oid::regprocedure)
    FROM pg_proc JOIN pg_namespace ON pg_namespace.oid = pronamespace
    WHERE nspname IN ('public', current_schema())
      AND pg_proc.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
  LOOP EXECUTE statement; END LOOP;
END $$;
"""
# What was waiting for Discord when the backup was made has been posted since.
SKIP_THE_WAITING = b"""
DO $$ BEGIN IF to_regclass('journal_webhook') IS NOT NULL THEN
  UPDATE journal_webhook SET rest = '[]', test = '', failures = 0, cursor = coalesce(
    (SELECT max(number) FROM campaigns_event WHERE campaign_id = journal_webhook.campaign_id), 0
  );
END IF; END $$;
"""
# Written by pg_dump 17 and later, and unknown to older servers.
TOO_NEW = b"SET transaction_timeout = 0;\n"


def replacing(dump: Iterable[bytes], *, source: bytes, target: bytes) -> Iterator[bytes]:
    """Schemas are named as SQL quotes them. The rows themselves pass untouched."""
    # django-pgtrigger calls its one shared function in `public`, wherever the tables are.
    in_source = re.compile(rb"(?<=[ ('])%s\.(?!_pgtrigger_should_ignore)" % re.escape(source))
    left_out = {TOO_NEW, b"CREATE SCHEMA %s;\n" % source, b"CREATE SCHEMA %s;\n" % target}
    yield CLEAR
    among_rows = False
    for line in dump:
        if among_rows:
            among_rows = line != b"\\.\n"
            yield line
        elif line not in left_out:
            among_rows = line.startswith(b"COPY ")
            yield in_source.sub(lambda _: target + b".", line)
    yield b"SET search_path = %s, public;\n" % target  # The dump has emptied it.
    yield SKIP_THE_WAITING
