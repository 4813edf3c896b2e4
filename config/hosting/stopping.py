"""Ctrl-C, `kill` and a closed terminal all end the server by one door, so PostgreSQL stops too."""

import signal
from socket import socket
from types import FrameType

from uvicorn import Config
from uvicorn.supervisors import Multiprocess

STOPS = (signal.SIGINT, signal.SIGTERM)
FROM_THE_TERMINAL = (signal.SIGINT, signal.SIGHUP)


def leave_on_signals() -> None:
    for stop in STOPS:
        signal.signal(stop, _leave)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _leave(number: int, frame: FrameType | None) -> None:
    _ignore_further_signals()
    raise KeyboardInterrupt


def _ignore_further_signals() -> None:
    """An impatient second Ctrl-C must not cut the tidying up short."""
    for stop in (*STOPS, signal.SIGHUP):
        signal.signal(stop, signal.SIG_IGN)


class Workers(Multiprocess):
    def __init__(self, config: Config, sockets: list[socket]) -> None:
        on_hangup = signal.getsignal(signal.SIGHUP)
        super().__init__(config, sockets)
        signal.signal(signal.SIGHUP, on_hangup)  # uvicorn's own would restart the workers.

    def init_processes(self) -> None:
        # Workers inherit this and wait to be told, so none is cut off while loading or answering.
        ours = {each: signal.signal(each, signal.SIG_IGN) for each in FROM_THE_TERMINAL}
        super().init_processes()
        for each, handler in ours.items():
            signal.signal(each, handler)

    def terminate_all(self) -> None:
        _ignore_further_signals()
        super().terminate_all()
