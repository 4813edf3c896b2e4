"""Data folders that are built once in a run, by the real server, and then copied."""

import fcntl
import os
import shutil
import subprocess
from urllib.request import ProxyHandler, build_opener

from tests.server import Server

# Nothing in a copy has to outlive a crash.
HASTY = "fsync = off\nfull_page_writes = off\n"


class DataFolders:
    def __init__(self, tmp_path_factory):
        ours = tmp_path_factory.getbasetemp()
        # Each worker's folder is inside the run's.
        self.shared = ours.parent if "PYTEST_XDIST_WORKER" in os.environ else ours
        self.mktemp = tmp_path_factory.mktemp

    def empty(self):
        """As a first `serve` leaves it: migrated, with no account."""
        return self._copy("empty", self._build_empty, self.mktemp("data"))

    def demo(self, data=None):
        """As a first `serve --demo` leaves it."""
        data = data or self.mktemp("data")
        self._copy("demo", self._build_demo, data / "demo")
        return data

    def _copy(self, name, build, target):
        original = self.shared / f"original-{name}"
        with original.with_suffix(".lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not original.exists():
                build().rename(original)
        target.mkdir(parents=True, exist_ok=True)
        # Unlike shutil, cp keeps the owner, which under root is PostgreSQL's own account.
        subprocess.run(["cp", "-Rp", f"{original}/.", target], check=True)
        return target

    def _build_empty(self):
        data = self.mktemp("empty")
        _serve_once(data)
        with (data / "postgres" / "postgresql.auto.conf").open("a") as settings:
            settings.write(HASTY)
        shutil.rmtree(data / "backups", ignore_errors=True)
        return data

    def _build_demo(self):
        data = self.mktemp("demo")
        self._copy("empty", self._build_empty, data / "demo")
        _serve_once(data, "--demo")
        return data / "demo"


def _serve_once(data, *arguments):
    with Server(data, *arguments) as server:
        build_opener(ProxyHandler({})).open(f"{server.address}/health/", timeout=60).close()
    assert "Traceback" not in server.said, server.said
