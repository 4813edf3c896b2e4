"""Machines of a test's own: Linux namespaces, which vanish with their last process."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

IS_ROOT = os.geteuid() == 0
PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"


class Machine:
    def __init__(self, pid, kind):
        self.pid = pid
        as_its_root = [] if IS_ROOT else ["--user", "--preserve-credentials"]
        self.enter = ["nsenter", f"--target={pid}", f"--{kind}", *as_its_root]

    def run(self, *command):
        done = subprocess.run(
            [*self.enter, *map(str, command)],
            env=os.environ | {"PATH": PATH},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def set_up(self, *command):
        try:
            self.run(*command)
        except AssertionError as refusal:
            pytest.skip(f"This machine does not allow {command[0]} in a namespace: {refusal}")


@contextmanager
def machine(kind, *, beside=None):
    """With a `net` or a `mount` namespace of its own. The test is skipped where none is allowed."""
    if missing := [each for each in ("unshare", "nsenter") if not shutil.which(each)]:
        pytest.skip(f"Namespaces need Linux's {missing[0]}.")
    as_root = [] if IS_ROOT or beside else ["--user", "--map-root-user"]
    command = [*(beside.enter if beside else []), "unshare", *as_root, f"--{kind}"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "sh", "-c", "echo ready; read end"], **pipes) as keeper:
        if not keeper.stdout.readline():
            pytest.skip(f"This machine allows no {kind} namespace: {keeper.stderr.read().decode()}")
        yield Machine(keeper.pid, kind)
