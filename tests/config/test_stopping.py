"""Ctrl-C at the moments of the start where it is easiest to lose."""

import pytest

from tests.server import ROOT, Server

PROGRAM = """
import multiprocessing.process, os, signal, sys
sys.path.insert(0, {root!r})
import uvicorn
from config.cli import main
from config.hosting import serve

def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)

def twice():
    ctrl_c(), ctrl_c()

class InAFinalizer:
    def __del__(self):
        ctrl_c()

def step(*arguments, real={step}, **options):
    {interrupt}()
    return real(*arguments, **options)

if __name__ == "__main__":
    {step} = step
    main()
"""


@pytest.mark.parametrize(
    ("step", "interrupt", "workers"),
    [
        ("serve.announce", "InAFinalizer", "1"),
        ("uvicorn.Config.load", "twice", "1"),
        ("multiprocessing.process.BaseProcess.start", "ctrl_c", "2"),
    ],
    ids=["in a finalizer", "twice as uvicorn loads", "as the workers start"],
)
def test_ctrl_c_during_the_start_stops_everything(data_folders, tmp_path, step, interrupt, workers):
    data, program = data_folders.empty(), tmp_path / "interrupted.py"
    program.write_text(PROGRAM.format(root=str(ROOT), step=step, interrupt=interrupt))
    with Server(data, "--workers", workers, program=program) as server:
        assert server.process.wait(60) == 0
    assert "Traceback" not in server.said
    assert not (data / "postgres" / "postmaster.pid").exists()
