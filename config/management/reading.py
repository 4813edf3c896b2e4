"""What the commands that need no database share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaigns.problems import Refusal
from rules.files.documents import LARGEST_FILE, Unreadable, parse

CANNOT_READ = 2


class ReadingCommand(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    @contextmanager
    def one_line_on_failure(self, about: object = "") -> Iterator[None]:
        try:
            yield
        except (Unreadable, Refusal) as cause:
            self.stderr.write(" ".join((f"{about}: {cause}" if about else str(cause)).split()))
            raise SystemExit(CANNOT_READ) from None


def read_document(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            return parse(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Unreadable(f"{error.strerror}.") from error
