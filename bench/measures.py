"""Each figure. A timed request alternates with the baseline, so that load slows both."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle
from socket import socket
from statistics import median

from django.db.models import F

from bench.browser import Answer, Browser, hear
from bench.server import Server
from bench.stage import Stage, lengthen_log
from characters.models import Character
from rules.sifrp.character.goals import goal
from rules.store import rulebook

WARM_UPS, ROUNDS = 5, 41
VIEWERS = 500
SHORT_LOG, LONG_LOG = 1_000, 1_000_000
CHARM = {"test": "persuasion.charm", "difficulty": 9, "audience": "public"}


class Measures:
    def __init__(self, server: Server, stage: Stage) -> None:
        self.server, self.stage = server, stage
        self.browser = Browser(server.port, stage.player)
        self.sheet_path = stage.path("character", stage.champion.pk)
        self.times: list[tuple[float, float]] = []  # Each median and its baseline's, in seconds.

    def sheet(self) -> float:
        """Changed before each visit, so that all of its numbers are worked out again."""
        champion = Character.objects.filter(pk=self.stage.champion.pk)
        return self._ratio(
            lambda: self.browser.get(self.sheet_path),
            shows="Keen Senses",
            first=lambda: champion.update(glory=F("glory") + 1),
        )

    def builder(self) -> float:
        """Taking a benefit, a different one each time, until the page of offers is back."""
        draft, book = self.stage.draft, rulebook(self.stage.campaign)
        sheet = draft.sheet(book)
        plain = (each for each in book.benefits.values() if not (each.choice or each.approvals))
        slugs = cycle(
            [each.slug for each in plain if not (goal(sheet, each).needs or each.station)]
        )
        take = self.stage.path("draft-take", draft.pk)
        page = self.stage.path("character-builder", draft.pk, "benefits")
        return self._ratio(
            lambda: self.browser.post(take, page, quality=next(slugs)),
            shows="More benefits",
            first=lambda: draft.qualities.all().delete(),
        )

    def roll(self) -> float:
        return self._ratio(self._roll, shows="data-event=")

    def odds(self) -> float:
        panel = self.stage.path("character-panel", self.stage.champion.pk)
        path = f"{panel}?test={CHARM['test']}&difficulty=21"
        return self._ratio(lambda: self.browser.get(path, htmx=True), shows="7D+7B")

    def forecast(self) -> float:
        path = self.stage.path("house-month", self.stage.house.pk)
        return self._ratio(
            lambda: self.browser.get(path),
            shows="With a new holding",
            first=lambda: self.browser.get("/forget-odds/"),
        )

    def fanout(self) -> float:
        with self._viewers() as streams:

            def roll_for_all() -> Answer:
                answer = self._roll()
                hear(streams, re.findall(r'data-event="(.*?)"', answer.text)[0].encode())
                return answer

            return self._ratio(roll_for_all, shows="data-event=")

    def memory_mb(self) -> float:
        with self._viewers() as streams:
            self._roll()
            hear(streams, b"data-event=")
            return self.server.memory_mb()

    def page_kb(self) -> float:
        self.browser.hang_up()
        page = self.browser.get(self.sheet_path)
        answers, seen = [page], set[str]()
        for answer in answers:  # A stylesheet may name more.
            named = r'(?:"/static/|url\("(?!data:|#)(?:/static/)?)([^"]+)"'
            is_text = answer.is_compressed  # Fonts and pictures never are.
            for name in set(re.findall(named, answer.text if is_text else "")) - seen:
                seen.add(name)
                answers.append(self.browser.get(f"/static/{name}"))
        return sum(len(answer.body) for answer in answers) / 1000

    def log_growth(self) -> float:
        log = self.stage.path("log")
        paths = [log, f"{log}?kind=rolls&person={self.stage.player.pk}"]

        def at(length: int) -> Iterator[float]:
            lengthen_log(self.stage.campaign, length)
            for path in paths:
                yield self._page(path, shows="data-event=")

        short, long = list(at(SHORT_LOG)), list(at(LONG_LOG))
        return max(after / before for before, after in zip(short, long, strict=True))

    def _page(self, path: str, *, shows: str) -> float:
        return self._ratio(lambda: self.browser.get(path), shows=shows)

    def _roll(self) -> Answer:
        path = self.stage.path("character-roll", self.stage.champion.pk)
        return self.browser.post(path, self.sheet_path, **CHARM)

    @contextmanager
    def _viewers(self) -> Iterator[list[socket]]:
        latest = self.stage.campaign.events.filter(audience="public")[0]
        path = f"{self.stage.path('stream')}?event={latest.pk}"
        browsers = cycle([self.browser, Browser(self.server.port, self.stage.narrator)])
        with ExitStack() as stack:
            streams = []
            for _ in range(VIEWERS):
                streams.append(stack.enter_context(next(browsers).watch(path)))
                hear(streams[-1:], b"event: ready")
            self.browser.hang_up()
            yield streams

    def _ratio(
        self, request: Callable[[], Answer], *, shows: str, first: Callable[[], object] = object
    ) -> float:
        """`first` comes before each round, and is not timed."""
        self.browser.hang_up()
        times, baselines = [], []
        for _ in range(WARM_UPS + ROUNDS):
            first()
            # Once untimed, or the baseline would pay for whatever the last request left to do.
            self.browser.get("/baseline/")
            start = time.perf_counter()
            self.browser.get("/baseline/")
            middle = time.perf_counter()
            answer = request()
            times.append(time.perf_counter() - middle)
            baselines.append(middle - start)
            if shows not in answer.text:
                raise RuntimeError(f"The page that was measured does not show “{shows}”.")
        measured, baseline = median(times[WARM_UPS:]), median(baselines[WARM_UPS:])
        self.times.append((measured, baseline))
        return measured / baseline
