"""The real server, as a process of its own on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import weakref
from pathlib import Path

ROOT = Path(__file__).parent.parent
PATIENCE = 90  # Seconds, after which a silent server fails the test.


class Server:
    def __init__(self, data, *arguments, program=ROOT / "manage.py", within=(), **environment):
        descriptor, name = tempfile.mkstemp(suffix=".log")
        self.output = Path(name)
        weakref.finalize(self, self.output.unlink)
        inherited = {key: value for key, value in os.environ.items() if key != "DATABASE_URL"}
        inherited.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        with os.fdopen(descriptor, "w") as output:
            self.process = subprocess.Popen(
                [*within, sys.executable, program, "serve", "--port", "0", *arguments],
                env=inherited | {"SENESCHAL_DATA": str(data), **environment},
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def __enter__(self):
        deadline = time.monotonic() + 120
        while not (found := re.search(r"Seneschal is at (\S+)", self.said)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise AssertionError(self.said)
            time.sleep(0.05)
        self.address = found[1]
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def said(self):
        return self.output.read_text()

    def link(self, after):
        """The link that the server printed after these words."""
        return re.search(rf"{after}.*?(http\S+)", self.said)[1]

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)
    return result
