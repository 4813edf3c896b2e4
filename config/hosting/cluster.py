"""The private PostgreSQL cluster in the data folder."""

import fcntl
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

from config.hosting import CannotStart, disk
from config.hosting.programs import programs_for

# After a crash, the old server's workers take a moment to notice and let go.
PATIENCE_SECONDS = 30


class Cluster:
    """It listens only on a socket in a folder that no other user can enter."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "postgres"
        self.log = folder / "postgres.log"
        # Locked by all who use the cluster. It names the socket's folder, which they rely on.
        self.users = folder / "postgres.lock"
        self.programs = programs_for(self.path)
        self.account = unprivileged_account() if os.geteuid() == 0 else None

    @contextmanager
    def running(self) -> Iterator[str]:
        """Yield the database's URL. The first user starts the cluster and the last stops it."""
        with self.users.open("a") as users:
            try:
                with self._alone():
                    with suppress(BlockingIOError):
                        fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        users.truncate(0)
                    fcntl.flock(users, fcntl.LOCK_SH)
                    if not self.path.exists():
                        self._create()
                    self._start()
                    if self.users.read_text() != (sockets := str(self._sockets())):
                        self.users.write_text(sockets)
                yield self._url()
            finally:
                with self._alone(), suppress(BlockingIOError):
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    self._stop()

    def revive(self) -> None:
        """Start it again, at the same URL, if it has died or lost its socket while in use."""
        with self._alone():
            if not self._is_alive():
                disk.require_room(self.folder)  # It would only stop again, once a second.
                print(f"PostgreSQL stopped. Starting it again. See {self.log}.", file=sys.stderr)
                self._start()
            elif self._has_lost_its_socket():
                self._start()

    def stop(self) -> None:
        """For a cluster that a killed command left running."""
        with self._alone():
            self._stop()

    def replace_with(self, other: "Cluster", *, keeping: Path) -> None:
        with self._alone():
            if self._is_alive():
                raise CannotStart("Another command is using the database. Nothing was changed.")
            self.path.rename(keeping)
            other.path.rename(self.path)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with opened(self.folder) as descriptor:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield

    def _create(self) -> None:
        # Built aside and moved in, so that an interrupted first start leaves no half cluster.
        draft = self.folder / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        self._hand_over(draft)
        options = ["--username=seneschal", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        if not self._run(draft, "initdb", *options, "--data-checksums"):
            disk.require_room(self.folder)
            raise CannotStart(f"The database could not be created. See {self.log}.")
        draft.rename(self.path)

    def _start(self) -> None:
        if self._is_alive() and self._has_lost_its_socket():
            print("PostgreSQL's socket was deleted. Starting PostgreSQL again.", file=sys.stderr)
            self._stop()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._is_alive():
            # Another command is using it, or a server that was killed left it running.
            if self._answers():
                return
            if time.monotonic() > deadline:
                raise CannotStart(f"PostgreSQL is running but does not answer. See {self.log}.")
            time.sleep(0.1)
        # After a power cut, or in a copy of the folder, this names somebody else's process.
        (self.path / "postmaster.pid").unlink(missing_ok=True)
        sockets = self._empty_socket_folder()
        options = f"-k {sockets} -c listen_addresses="
        if not self._run(self.path, "pg_ctl", "start", "--wait", "--timeout=600", "-o", options):
            shutil.rmtree(sockets)
            disk.require_room(self.folder)
            raise CannotStart(f"PostgreSQL did not start. See {self.log}.")

    def _empty_socket_folder(self) -> Path:
        if in_use := self.users.read_text():
            sockets = Path(in_use)
            shutil.rmtree(sockets, ignore_errors=True)
            sockets.mkdir(mode=0o700)  # Fails if another user has taken the name.
        else:
            # Not in the data folder: a socket's path may have only about 100 characters.
            sockets = Path(tempfile.mkdtemp(prefix="seneschal-", dir="/tmp"))
        self._hand_over(sockets)
        return sockets

    def _stop(self) -> None:
        if (sockets := self._sockets()) and self._is_alive():
            self._run(self.path, "pg_ctl", "stop", "--wait", "--mode=fast")
            with suppress(OSError):
                sockets.rmdir()

    def _is_alive(self) -> bool:
        """Each of PostgreSQL's processes inherits a lock on its folder, and holds it to the end."""
        with opened(self.path) as descriptor:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
            return False

    def _sockets(self) -> Path | None:
        with suppress(OSError, IndexError):
            return Path((self.path / "postmaster.pid").read_text().splitlines()[4])
        return None

    def _has_lost_its_socket(self) -> bool:
        """As when something tidies /tmp. PostgreSQL makes a socket only as it starts."""
        sockets = self._sockets()
        return sockets is not None and not (sockets / ".s.PGSQL.5432").exists()

    def _url(self) -> str:
        return f"postgres://seneschal@/postgres?host={self._sockets()}&port=5432"

    def _answers(self) -> bool:
        if not self._sockets():
            return False
        try:
            psycopg.connect(self._url(), connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True

    def _hand_over(self, path: Path) -> None:
        if self.account:
            os.chown(path, self.account.pw_uid, self.account.pw_gid)

    def _run(self, cluster: Path, program: str, *arguments: str) -> bool:
        with opened(cluster) as descriptor, self.log.open("ab") as log:
            fcntl.flock(descriptor, fcntl.LOCK_SH)
            self.log.chmod(0o600)
            process = subprocess.Popen(
                [self.programs / program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                env={
                    "PATH": os.defpath,
                    "LC_ALL": "C",
                    "PGDATA": self._way_to(cluster, descriptor),
                },
                pass_fds=[descriptor],
                start_new_session=True,  # Ctrl-C is for us: PostgreSQL stops last.
                **self._identity(),
            )
            try:
                return process.wait() == 0
            finally:
                process.wait()  # Even after Ctrl-C: a half-started cluster cannot be stopped.

    def _identity(self) -> dict[str, Any]:
        if not self.account:
            return {}
        return {"user": self.account.pw_uid, "group": self.account.pw_gid, "extra_groups": []}

    def _way_to(self, cluster: Path, descriptor: int) -> str:
        if self.account and sys.platform == "linux":
            # The account cannot walk through root's home, but can use a folder handed to it open.
            return f"/proc/self/fd/{descriptor}"
        if self.account and not all(parent.stat().st_mode & 0o001 for parent in cluster.parents):
            raise CannotStart(
                f"PostgreSQL cannot reach {self.folder}. Set SENESCHAL_DATA to a folder "
                "outside root's home, or run Seneschal as an ordinary user."
            )
        return str(cluster)


@contextmanager
def opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def unprivileged_account() -> pwd.struct_passwd:
    """PostgreSQL refuses to run as root."""
    for name in ("postgres", "_postgres"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    return pwd.getpwnam("nobody")
