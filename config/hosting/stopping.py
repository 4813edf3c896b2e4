"""Ctrl-C, `kill` and a closed terminal all end the server by one door, so PostgreSQL stops too.

A signal interrupts the slow steps of the start. After those, it only tells uvicorn to stop.
"""

import signal
import sys
from multiprocessing import resource_tracker
from socket import socket
from types import FrameType

import uvicorn
from uvicorn.supervisors import Multiprocess

STOPS = (signal.SIGINT, signal.SIGTERM)
FROM_THE_TERMINAL = (signal.SIGINT, signal.SIGHUP)

_was_interrupted = False


def leave_on_signals() -> None:
    sys.unraisablehook = _report_unless_interrupted
    for stop in STOPS:
        signal.signal(stop, _leave)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _leave(number: int, frame: FrameType | None) -> None:
    global _was_interrupted
    _was_interrupted = True
    leave_if_interrupted()


def leave_if_interrupted() -> None:
    """Python drops an exception that lands in a finalizer, and every import runs one."""
    if _was_interrupted:
        _ignore_further_signals()
        raise KeyboardInterrupt


def _report_unless_interrupted(dropped: "sys.UnraisableHookArgs") -> None:
    if dropped.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(dropped)


def _ignore_further_signals() -> None:
    """An impatient second Ctrl-C must not cut the tidying up short."""
    for stop in (*STOPS, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)


class OneWorker(uvicorn.Server):
    """It takes the signals over as it is made, as `Workers` does."""

    def __init__(self, config: uvicorn.Config, sockets: list[socket]) -> None:
        super().__init__(config)
        self.sockets = sockets
        for stop in STOPS:
            signal.signal(stop, self.handle_exit)

    def run(self, sockets: list[socket] | None = None) -> None:
        try:
            super().run(sockets or self.sockets)
        finally:
            _ignore_further_signals()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True  # At a second Ctrl-C, uvicorn's own would skip the tidying up.


class Workers(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket]) -> None:
        on_hangup = signal.getsignal(signal.SIGHUP)
        super().__init__(config, sockets)
        signal.signal(signal.SIGHUP, on_hangup)  # uvicorn's own would restart the workers.

    def init_processes(self) -> None:
        resource_tracker.ensure_running()  # Starting it later would unblock Ctrl-C.
        # Workers inherit this and wait to be told, so none is cut off while loading or answering.
        # Ignoring the signals instead would lose one that comes now.
        ours = signal.pthread_sigmask(signal.SIG_BLOCK, FROM_THE_TERMINAL)
        super().init_processes()
        signal.pthread_sigmask(signal.SIG_SETMASK, ours)

    def terminate_all(self) -> None:
        _ignore_further_signals()
        super().terminate_all()
