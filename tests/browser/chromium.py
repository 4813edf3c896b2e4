"""Finds the system's Chromium. Run as a script, it prints the path, or exits 1."""

import os
import shutil
import sys

USUAL = (
    "chromium-headless-shell",  # With no windows to draw, it takes half the time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc",
]


def find():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else USUAL
    return next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__":
    if not (path := find()):
        sys.exit(1)
    print(path)
