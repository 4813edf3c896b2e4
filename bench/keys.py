"""What measures each key."""

from collections.abc import Callable
from functools import cache

from bench.battle import order
from bench.fight import fight_kb
from bench.growth import size_growth
from bench.idle import idle_fetches
from bench.large import build
from bench.long_log import log_growth
from bench.measures import Measures
from bench.neighbour import neighbour
from bench.server import Server
from bench.stage import set_up
from bench.timing import Figure


def measures(server: Server) -> dict[str, Callable[[], Figure]]:
    stage, built = set_up(), cache(build)
    common = Measures(server, stage)
    return {
        "page_kb": common.page_kb,
        "sheet": common.sheet,
        "builder": common.builder,
        "roll": common.roll,
        "odds": common.odds,
        "forecast": common.forecast,
        "fanout": common.fanout,
        "memory_mb": common.memory_mb,
        "order": lambda: order(server),
        "idle_fetches": lambda: idle_fetches(server, stage),
        "fight_kb": lambda: fight_kb(server),
        "size_growth": lambda: size_growth(server, built),
        "neighbour": lambda: neighbour(server, stage, built),
        "log_growth": lambda: log_growth(server, stage),
    }
