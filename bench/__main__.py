import argparse
import json
import os
import resource
import signal
import tempfile
from collections.abc import Iterator
from pathlib import Path

import django

from bench import server
from config.hosting.database import database

# In the order of measuring. The log comes last, since its filling ends all writing.
TARGETS = {
    "page_kb": 100,
    "sheet": 8,
    "builder": 8,
    "roll": 5,
    "odds": 3,
    "forecast": 25,
    "fanout": 25,
    "memory_mb": 150,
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
        print(json.dumps({key: round(figure, 2) for key, figure, _ in figures}))
        return
    print(f"{'Key':<12}{'Figure':>8}{'At most':>9}          Medians / baseline, in ms", flush=True)
    for key, figure, times in figures:
        verdict = "holds" if figure <= TARGETS[key] else "MISSED"
        medians = ", ".join(f"{each * 1000:.1f} / {base * 1000:.1f}" for each, base in times)
        print(f"{key:<12}{figure:>8.2f}{TARGETS[key]:>9}  {verdict:<8}{medians}", flush=True)


def measure(keys: list[str]) -> Iterator[tuple[str, float, list[tuple[float, float]]]]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped.
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(OPEN_FILES, most)), most))
    # Never the developer's own campaigns, nor their public address.
    for name in [each for each in os.environ if each.startswith(("SENESCHAL_", "DATABASE_URL"))]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SENESCHAL_DATA": folder, "DJANGO_SETTINGS_MODULE": "bench.settings"}
        with server.running() as running, database(Path(folder)):
            django.setup()
            # Models can be imported only once Django is set up.
            from bench.measures import Measures
            from bench.stage import set_up

            measures = Measures(running, set_up())
            for key in keys:
                measures.times = []
                yield key, getattr(measures, key)(), measures.times


main()
