"""The data folder: the database cluster, the secret key and collected static files."""

import fcntl
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from config.hosting import CannotStart


def data_folder() -> Path:
    if chosen := os.environ.get("SENESCHAL_DATA"):
        return Path(chosen).expanduser().resolve()
    if sys.platform == "darwin" and os.geteuid() == 0:
        # macOS has no way to let PostgreSQL's account into root's home.
        return platformdirs.site_data_path("seneschal")
    return platformdirs.user_data_path("seneschal")


def read_secret_key(folder: Path) -> str:
    """Empty before the first start, so that commands with no database leave no folder behind."""
    try:
        return (folder / "secret-key").read_text().strip()
    except OSError:
        return ""


def prepare(folder: Path) -> None:
    try:
        # Others may pass through but not list it: under root, PostgreSQL has its own account.
        folder.mkdir(mode=0o711, parents=True, exist_ok=True)
        if (folder / "secret-key").exists() and os.access(folder, os.W_OK):
            return  # Without writing, so that a full disk can be backed up to another.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, and never replaces an existing key.
            os.link(draft.name, folder / "secret-key")
    except OSError as error:
        raise CannotStart(f"The data folder {folder} cannot be used: {error.strerror}.") from error


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """Hold the folder for one server. The system lets go of the lock however the server dies."""
    with (folder / "server.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CannotStart(
                f"Seneschal is already serving {folder}. Stop that server first, "
                "or set SENESCHAL_DATA to another folder."
            ) from None
        yield
