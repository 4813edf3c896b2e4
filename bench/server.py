"""The real server, as a process of its own on loopback."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

# Not by manage.py, which would put the product's settings in place of the bench's.
SERVE = """
from contextlib import suppress
from config.hosting.serve import serve
with suppress(KeyboardInterrupt):
    serve(["--host", "127.0.0.1", "--port", "0"])
"""


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def memory_mb(self) -> float:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.pid)])) / 1000


@contextmanager
def running() -> Iterator[Server]:
    with subprocess.Popen([sys.executable, "-c", SERVE], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            if not (found := re.search(rb"127.0.0.1:(\d+)", process.stdout.readline())):
                sys.exit("The server did not start.")
            yield Server(process.pid, int(found[1]))
        finally:
            process.terminate()
