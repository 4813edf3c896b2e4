"""A timed request alternates with the one that it is compared with, so that load slows both."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from bench.browser import Answer, Browser

WARM_UPS, ROUNDS = 5, 41


@dataclass(frozen=True)
class Figure:
    value: float
    note: str = ""
    details: Sequence[str] = ()  # Lines to print under it.


def ratio(seconds: float, usual: float) -> Figure:
    return Figure(seconds / usual, f"{seconds * 1000:.1f} / {usual * 1000:.1f} ms")


def worst(parts: dict[str, Figure]) -> Figure:
    """The highest, by name, with all of them under it."""
    names = sorted(parts, key=lambda name: parts[name].value, reverse=True)
    lines = [f"{parts[name].value:6.2f}  {name}: {parts[name].note}" for name in names]
    return Figure(parts[names[0]].value, names[0], lines)


def timed(request: Callable[[], Answer], shows: str = "") -> float:
    """In seconds."""
    start = time.perf_counter()
    answer = request()
    seconds = time.perf_counter() - start
    if shows not in answer.text:
        raise RuntimeError(f"The page that was measured does not show “{shows}”.")
    return seconds


def over_baseline(
    browser: Browser,
    request: Callable[[], Answer],
    *,
    shows: str,
    first: Callable[[], object] = object,
) -> Figure:
    """`first` comes before each round, and is not timed."""
    browser.hang_up()
    times, baselines = [], []
    for _ in range(WARM_UPS + ROUNDS):
        first()
        # Once untimed, or the baseline would pay for whatever the last request left to do.
        browser.get("/baseline/")
        baselines.append(timed(lambda: browser.get("/baseline/")))
        times.append(timed(request, shows))
    return ratio(median(times[WARM_UPS:]), median(baselines[WARM_UPS:]))
