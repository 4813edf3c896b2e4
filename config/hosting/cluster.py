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

from config.hosting import CannotStart
from config.hosting.programs import programs_for

# After a crash, the old server's workers take a moment to notice and let go.
START_ATTEMPTS = 10


class Cluster:
    """It listens only on a socket in a folder that no other user can enter."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "postgres"
        self.log = folder / "postgres.log"
        self.programs = programs_for(self.path)
        self.account = unprivileged_account() if os.geteuid() == 0 else None

    @contextmanager
    def running(self) -> Iterator[str]:
        """Yield the database's URL. The first user starts the cluster and the last stops it."""
        with (self.folder / "postgres.lock").open("a") as users:
            try:
                with self._alone():
                    fcntl.flock(users, fcntl.LOCK_SH)
                    if not self.path.exists():
                        self._create()
                    self._start()
                yield self._url()
            finally:
                with self._alone(), suppress(BlockingIOError):
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    self._stop()

    @contextmanager
    def _alone(self) -> Iterator[None]:
        descriptor = os.open(self.folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)

    def _create(self) -> None:
        # Built aside and moved in, so that an interrupted first start leaves no half cluster.
        draft = self.folder / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        self._hand_over(draft)
        options = ["--username=seneschal", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        if not self._run(draft, "initdb", *options, "--data-checksums"):
            raise CannotStart(f"The database could not be created. See {self.log}.")
        draft.rename(self.path)

    def _start(self) -> None:
        for _ in range(START_ATTEMPTS):
            # A server that was killed leaves its cluster running; take that one over.
            if self._answers():
                return
            # Not in the data folder: a socket's path may have only about 100 characters.
            sockets = Path(tempfile.mkdtemp(prefix="seneschal-", dir="/tmp"))
            self._hand_over(sockets)
            options = f"-k {sockets} -c listen_addresses= -c cluster_name={self._name()}"
            if self._run(self.path, "pg_ctl", "start", "--wait", "--timeout=600", "-o", options):
                return
            shutil.rmtree(sockets)
            time.sleep(0.5)
        raise CannotStart(f"PostgreSQL did not start. See {self.log}.")

    def _stop(self) -> None:
        if self._answers() and (sockets := self._sockets()):
            self._run(self.path, "pg_ctl", "stop", "--wait", "--mode=fast")
            with suppress(OSError):
                sockets.rmdir()

    def _sockets(self) -> Path | None:
        with suppress(OSError, IndexError):
            return Path((self.path / "postmaster.pid").read_text().splitlines()[4])
        return None

    def _url(self) -> str:
        return f"postgres://seneschal@/postgres?host={self._sockets()}&port=5432"

    def _answers(self) -> bool:
        if not self._sockets():
            return False
        try:
            with psycopg.connect(self._url(), connect_timeout=5) as connection:
                answer = connection.execute("SHOW cluster_name").fetchone()
        except psycopg.OperationalError:
            return False
        if answer != (self._name(),):
            # A folder copied while in use still names the original's process and socket.
            (self.path / "postmaster.pid").unlink()
            return False
        return True

    def _name(self) -> str:
        """Tells this cluster from a copy of it."""
        folder = self.path.stat()
        return f"seneschal-{folder.st_dev}-{folder.st_ino}"

    def _hand_over(self, path: Path) -> None:
        if self.account:
            os.chown(path, self.account.pw_uid, self.account.pw_gid)

    def _run(self, cluster: Path, program: str, *arguments: str) -> bool:
        with self._as_postgres(cluster) as options, self.log.open("ab") as log:
            self.log.chmod(0o600)
            done = subprocess.run(
                [self.programs / program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                start_new_session=True,  # Ctrl-C is for us: PostgreSQL stops last.
                **options,
            )
        return done.returncode == 0

    @contextmanager
    def _as_postgres(self, cluster: Path) -> Iterator[dict[str, Any]]:
        environment = {"PATH": os.defpath, "LC_ALL": "C", "PGDATA": str(cluster)}
        options: dict[str, Any] = {"env": environment}
        if self.account:
            options |= {"user": self.account.pw_uid, "group": self.account.pw_gid}
            options |= {"extra_groups": []}
        if not self.account or all(parent.stat().st_mode & 0o001 for parent in cluster.parents):
            yield options
            return
        if sys.platform != "linux":
            raise CannotStart(
                f"PostgreSQL cannot reach {self.folder}. Set SENESCHAL_DATA to a folder "
                "outside root's home, or run Seneschal as an ordinary user."
            )
        # The account cannot walk through root's home, but it can use a folder handed to it open.
        descriptor = os.open(cluster, os.O_RDONLY)
        try:
            environment["PGDATA"] = f"/proc/self/fd/{descriptor}"
            yield options | {"pass_fds": [descriptor]}
        finally:
            os.close(descriptor)


def unprivileged_account() -> pwd.struct_passwd:
    """PostgreSQL refuses to run as root."""
    for name in ("postgres", "_postgres"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    return pwd.getpwnam("nobody")
