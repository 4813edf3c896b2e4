"""`seneschal X`, which is also `python manage.py X`."""

import os
import sys

from django.core.management import execute_from_command_line

from config.hosting import CannotStart, folder
from config.hosting.database import database
from config.hosting.serve import serve

USAGE = """\
Usage: seneschal COMMAND [--help]

  serve            Serve your campaigns, or a sample with --demo
  validate FILE    Check a file against the rules
  odds TEST        The exact chance of a pool such as 3D+2B, or of a character's test
  changepassword   Set an account's password, for an owner who is locked out

Django's own commands work too: `seneschal help --commands` lists them."""

WITHOUT_DATABASE = {"validate", "odds", "help", "version", "--version"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        dispatch(sys.argv[1:])
    except CannotStart as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        # Ctrl-C is how a server is meant to end; any other command was cut short.
        sys.exit(0 if sys.argv[1:2] == ["serve"] else 130)


def dispatch(arguments: list[str]) -> None:
    match arguments:
        case [] | ["help" | "--help" | "-h"]:
            print(USAGE)
        case ["help", "serve"]:
            serve(["--help"])
        case ["serve", *options]:
            serve(options)
        case [command, *_] if command in WITHOUT_DATABASE:
            os.environ.pop("DATABASE_URL", None)
            execute_from_command_line(["seneschal", *arguments])
        case _:
            data = folder.data_folder()
            folder.prepare(data)
            with database(data):
                execute_from_command_line(["seneschal", *arguments])
