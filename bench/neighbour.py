"""`neighbour`: a sheet in the sample campaign, while another campaign does its slowest work."""

import hashlib
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from bench.browser import Answer, Browser
from bench.heavy_file import NAME, heavy_house
from bench.large import LARGE, TENTH, Built, Size
from bench.server import Server
from bench.stage import Stage, change
from bench.timing import ROUNDS, Figure, ratio, timed, worst
from campaigns.models import Campaign, State
from rules.sifrp.houses.skipped_months import BY_NEED, LONGEST_STRETCH

PAUSE_SECONDS = 0.1  # Between visits, or they would themselves hold the slow work up.


def neighbour(server: Server, stage: Stage, built: Callable[[Size, str], Built]) -> Figure:
    # The large campaign has no room for the file's custom entries.
    small, large = built(TENTH, "sifrp"), built(LARGE, "sifrp")
    reader = Browser(server.port, stage.player)
    importer, skipper = (Browser(server.port, each.narrator) for each in (small, large))

    def visit() -> float:
        change(stage.champion.pk)
        path = stage.path("character", stage.champion.pk)
        return timed(lambda: reader.get(path), "Keen Senses")

    idle = median(visit() for _ in range(ROUNDS))
    file, page = heavy_house(), small.path("import")
    digest = hashlib.sha256(file).hexdigest()
    month = Campaign.objects.get(pk=large.narrator.campaign_id).month
    stretch = {"months": LONGEST_STRETCH, "every": 1, "gains": BY_NEED, "losses": BY_NEED}
    work: dict[str, Callable[[], Answer]] = {
        "reading a file": lambda: importer.upload(small.path("import-read"), page, file),
        "importing it": lambda: importer.post(small.path("import-send"), page, digest=digest),
        "a quiet stretch": lambda: skipper.post(
            large.path("month-quiet"), large.path("narrator"), month=month, **stretch
        ),
    }
    figures = {name: _during(each, visit, idle) for name, each in work.items()}
    if not small.narrator.campaign.subjects.filter(name=NAME, state=State.APPROVED).exists():
        raise RuntimeError("The house was not imported.")
    if Campaign.objects.get(pk=large.narrator.campaign_id).month != month + LONGEST_STRETCH:
        raise RuntimeError("The months did not pass.")
    return worst(figures)


def _during(work: Callable[[], Answer], visit: Callable[[], float], idle: float) -> Figure:
    """The time that nine visits in ten are within. A median would hide a stall."""
    times: list[float] = []
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(timed, work)
        while not (times and working.done()):
            time.sleep(PAUSE_SECONDS)
            times.append(visit())
    times.sort()
    figure = ratio(times[len(times) * 9 // 10], idle)
    visits = f"{len(times)} visits in {working.result():.1f} s"
    spread = f"median {median(times) * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms"
    return Figure(figure.value, f"{figure.note}; {visits}, {spread}")
