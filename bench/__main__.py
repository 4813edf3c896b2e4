import argparse
import json
import os
import resource
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import django

from bench import server
from config.hosting.database import database

if TYPE_CHECKING:
    from bench.timing import Figure

# In the order of measuring. The last three fill the database, and would slow the others.
TARGETS = {
    "page_kb": 60,
    "sheet": 5,
    "builder": 5,
    "roll": 4,
    "odds": 3,
    "forecast": 10,
    "fanout": 10,
    "memory_mb": 170,
    "order": 8,
    "idle_fetches": 0,
    "fight_kb": 250,
    "size_growth": 2,
    "neighbour": 10,
    "log_growth": 1.5,
}
OPEN_FILES = 2048  # macOS allows 256 by default, which is fewer than the viewers.


def main() -> None:
    parser = argparse.ArgumentParser("bin/bench", description="Measure the real server.")
    parser.add_argument("--json", action="store_true", help="print one object, and no table")
    parser.add_argument("--only", nargs="+", choices=TARGETS, default=TARGETS, metavar="KEY")
    options = parser.parse_args()
    figures = measure([key for key in TARGETS if key in options.only])
    if options.json:
        print(json.dumps({key: round(figure.value, 2) for key, figure in figures}))
        return
    print(f"{'Key':<13}{'Figure':>8}{'At most':>9}", flush=True)
    for key, figure in figures:
        verdict = "holds" if figure.value <= TARGETS[key] else "MISSED"
        print(f"{key:<13}{figure.value:>8.2f}{TARGETS[key]:>9}  {verdict:<8}{figure.note}")
        for line in figure.details:
            print(f"{'':<15}{line}")
        sys.stdout.flush()


def measure(keys: list[str]) -> "Iterator[tuple[str, Figure]]":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped.
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(OPEN_FILES, most)), most))
    # Never the developer's own campaigns, nor their public address.
    for name in [each for each in os.environ if each.startswith(("SENESCHAL_", "DATABASE_URL"))]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SENESCHAL_DATA": folder, "DJANGO_SETTINGS_MODULE": "bench.settings"}
        with server.running() as running, database(Path(folder)):
            # Playwright keeps an event loop in this thread. The server is not given this.
            os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
            django.setup()
            # Models can be imported only once Django is set up.
            from bench.keys import measures

            by_key = measures(running)
            for key in keys:
                yield key, by_key[key]()


main()
