"""Stands between one browser and the server, and counts all that passes, with its headers."""

import re
import select
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from bench.browser import HOST

REQUEST = re.compile(rb"((?:GET|HEAD|POST) \S+) HTTP/")


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port: int) -> None:
        super().__init__((HOST, 0), Connection)
        self.server_port, self.address = server_port, f"http://{HOST}:{self.server_address[1]}"
        self.requests: list[str] = []
        self.received: list[tuple[str, int]] = []  # Each piece: its request, and its bytes.
        self.unanswered: set[Connection] = set()
        self.last_used = time.monotonic()

    def start_counting(self) -> None:
        self.requests, self.received = [], []

    def is_quiet_for(self, seconds: float) -> bool:
        return not self.unanswered and time.monotonic() - self.last_used > seconds


class Connection(BaseRequestHandler):
    server: Relay
    asked = ""

    def handle(self) -> None:
        with suppress(OSError), socket.create_connection((HOST, self.server.server_port)) as server:
            for each in (server, self.request):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while True:
                (source, *_), _, _ = select.select([server, self.request], [], [])
                if not (piece := source.recv(65536)):
                    return
                self._count(piece, is_answer=source is server)
                (self.request if source is server else server).sendall(piece)

    def finish(self) -> None:
        self.server.unanswered.discard(self)

    def _count(self, piece: bytes, *, is_answer: bool) -> None:
        relay = self.server
        relay.last_used = time.monotonic()
        if is_answer:
            relay.received.append((self.asked, len(piece)))
            relay.unanswered.discard(self)
        elif found := REQUEST.match(piece):
            self.asked = found[1].decode()
            relay.requests.append(self.asked)
            relay.unanswered.add(self)


@contextmanager
def relay_to(server_port: int) -> Iterator[Relay]:
    with Relay(server_port) as relay:
        Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
