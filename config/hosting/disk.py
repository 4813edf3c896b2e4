"""Telling that a disk is full."""

import errno
import shutil
from pathlib import Path

from psycopg.errors import DiskFull

from config.hosting import CannotStart

# PostgreSQL grows its journal 16 MB at a time, and stops dead if it cannot.
LEAST_FREE_BYTES = 20 * 2**20


def is_full(data: Path) -> bool:
    folders = [each for each in (data, data / "postgres") if each.exists()]
    return any(shutil.disk_usage(each).free < LEAST_FREE_BYTES for each in folders)


def require_room(data: Path) -> None:
    if is_full(data):
        raise CannotStart(f"The disk that holds {data} is full. Free some space on it.")


def is_the_cause(error: BaseException | None) -> bool:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    if error is None:
        return False
    return isinstance(error, DiskFull) or is_the_cause(error.__cause__ or error.__context__)
