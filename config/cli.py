"""`seneschal X`, which is also `python manage.py X`."""

import os
import sys
from importlib.resources import files
from io import TextIOWrapper

from django.core.management import execute_from_command_line, find_commands
from django.db import ProgrammingError
from psycopg.errors import UndefinedTable

from config import __version__
from config.hosting import CannotStart, backup_commands, backups, disk, folder
from config.hosting.database import database
from config.hosting.serve import serve
from config.installed import INSTALLED_APPS

USAGE = """\
Usage: seneschal COMMAND [--help]

  serve            Serve your campaigns, or a sample with --demo
  backup [FILE]    Save every campaign in one file
  restore FILE     Replace every campaign with those in a backup
  upgrade-postgres Move the private database to the newest PostgreSQL installed
  validate FILE    Check a file against the rules
  odds TEST        The exact chance of a pool such as 3D+2B, or of a character's test
  generate         Print a new character's file, from an archetype such as maester
  changepassword   Set an account's password, for an owner who is locked out
  --version        Which Seneschal this is

Django's own commands work too: `seneschal help --commands` lists them."""

OUR_OWN = {
    "serve": serve,
    "backup": backup_commands.backup,
    "restore": backup_commands.restore,
    "upgrade-postgres": backup_commands.upgrade,
}
WITHOUT_DATABASE = {"validate", "odds", "generate"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a name's letters.
    try:
        dispatch(sys.argv[1:])
    except CannotStart as problem:
        sys.exit(str(problem))
    except Exception as error:
        if not disk.is_the_cause(error):
            raise
        sys.exit("The disk is full. Free some space, then try again.")
    except KeyboardInterrupt:
        # Ctrl-C is how a server is meant to end; any other command was cut short.
        sys.exit(0 if sys.argv[1:2] == ["serve"] else 130)


def dispatch(arguments: list[str]) -> None:
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            print(USAGE)
        case ["--version" | "version"]:
            print(f"Seneschal {__version__}")
        case ["help", command] if command in OUR_OWN:
            OUR_OWN[command](["--help"])
        case [command, *options] if command in OUR_OWN:
            OUR_OWN[command](options)
        case [command, *options] if needs_database(command, options):
            run_with_database(arguments)
        case _:
            os.environ.pop("DATABASE_URL", None)
            execute_from_command_line(["seneschal", *arguments])


def needs_database(command: str, options: list[str]) -> bool:
    if command in WITHOUT_DATABASE or {"--help", "-h"} & set(options):
        return False
    # Not asked of Django, whose settings would then be fixed before the database is known.
    apps = ["django.core", *INSTALLED_APPS]
    return any(command in find_commands(str(files(app) / "management")) for app in apps)


def run_with_database(arguments: list[str]) -> None:
    data = folder.data_folder()
    folder.prepare(data)
    with database(data) as (url, cluster):
        if cluster and arguments[0] == "migrate":
            backups.save_unless_empty(url, data, "before-migration")
        try:
            execute_from_command_line(["seneschal", *arguments])
        except ProgrammingError as error:
            if not isinstance(error.__cause__, UndefinedTable):
                raise
            raise CannotStart(
                "The database is not set up yet. Run `seneschal serve` once, "
                "or check SENESCHAL_DATA and DATABASE_URL."
            ) from error
