"""PgBouncer in front of a test's cluster: the real one, or a stand-in that needs no install."""

import os
import shutil
import socket
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from psycopg.conninfo import conninfo_to_dict

from config.hosting.cluster import unprivileged_account
from tests.server import eventually

SOCKET = ".s.PGSQL.5432"


@contextmanager
def real(url, mode):
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip("PgBouncer is not installed. The stand-in covers the same steps.")
    place = conninfo_to_dict(url)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host={place['host']} user={place['user']}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = 5432\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        user = unprivileged_account().pw_uid if os.geteuid() == 0 else os.geteuid()
        os.chown(folder, user, -1)
        with subprocess.Popen([program, "-q", settings], user=user) as pooler:
            try:
                eventually(Path(folder, SOCKET).exists)
                yield url.replace(place["host"], folder)
            finally:
                pooler.kill()


@contextmanager
def stand_in(url, mode):
    """Like PgBouncer, it refuses startup options, and in transaction mode loses notices."""
    cluster = conninfo_to_dict(url)["host"]

    def answer(server, client):
        with suppress(OSError), server.makefile("rb") as messages:
            while head := messages.read(5):
                message = head + messages.read(int.from_bytes(head[1:]) - 4)
                if mode == "session" or not head.startswith(b"A"):
                    client.sendall(message)

    def relay(client, *_):
        if b"\0options\0" in (sent := client.recv(65536)):
            return
        with socket.socket(socket.AF_UNIX) as server, suppress(OSError):
            server.connect(f"{cluster}/{SOCKET}")
            threading.Thread(target=answer, args=(server, client), daemon=True).start()
            while sent:
                server.sendall(sent)
                sent = client.recv(65536)

    with (
        tempfile.TemporaryDirectory(dir="/tmp") as folder,
        socketserver.ThreadingUnixStreamServer(f"{folder}/{SOCKET}", relay) as pooler,
    ):
        threading.Thread(target=pooler.serve_forever, daemon=True).start()
        try:
            yield url.replace(cluster, folder)
        finally:
            pooler.shutdown()
