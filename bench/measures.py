"""The common requests, in the sample campaign."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle
from socket import socket

from bench.browser import Answer, Browser, hear
from bench.server import Server
from bench.stage import Stage, change
from bench.timing import Figure, over_baseline
from rules.sifrp.character.goals import goal
from rules.store import rulebook

VIEWERS = 500
PICTURES = (".png", ".jpg", ".webp", ".ico")
CHARM = {"test": "persuasion.charm", "difficulty": 9, "audience": "public"}


class Measures:
    def __init__(self, server: Server, stage: Stage) -> None:
        self.server, self.stage = server, stage
        self.browser = Browser(server.port, stage.player)
        self.sheet_path = stage.path("character", stage.champion.pk)

    def sheet(self) -> Figure:
        return over_baseline(
            self.browser,
            lambda: self.browser.get(self.sheet_path),
            shows="Keen Senses",
            first=lambda: change(self.stage.champion.pk),
        )

    def builder(self) -> Figure:
        """Taking a benefit, a different one each time, until the page of offers is back."""
        draft, book = self.stage.draft, rulebook(self.stage.campaign)
        sheet = draft.sheet(book)
        plain = (each for each in book.benefits.values() if not (each.choice or each.approvals))
        slugs = cycle(
            [each.slug for each in plain if not (goal(sheet, each).needs or each.station)]
        )
        take = self.stage.path("draft-take", draft.pk)
        page = self.stage.path("character-builder", draft.pk, "benefits")
        return over_baseline(
            self.browser,
            lambda: self.browser.post(take, page, quality=next(slugs)),
            shows="More benefits",
            first=lambda: draft.qualities.all().delete(),
        )

    def roll(self) -> Figure:
        return over_baseline(self.browser, self._roll, shows="data-event=")

    def odds(self) -> Figure:
        panel = self.stage.path("character-panel", self.stage.champion.pk)
        path = f"{panel}?test={CHARM['test']}&difficulty=21"
        return over_baseline(self.browser, lambda: self.browser.get(path, htmx=True), shows="7D+7B")

    def forecast(self) -> Figure:
        path = self.stage.path("house-month", self.stage.house.pk)
        return over_baseline(
            self.browser,
            lambda: self.browser.get(path),
            shows="With a new holding",
            first=lambda: self.browser.get("/forget-odds/"),
        )

    def fanout(self) -> Figure:
        with self._viewers() as streams:

            def roll_for_all() -> Answer:
                answer = self._roll()
                # A patch may copy the start of the roll's id from an earlier line, but not its end.
                hear(streams, re.findall(r'data-event="(.*?)"', answer.text)[0][-12:].encode())
                return answer

            return over_baseline(self.browser, roll_for_all, shows="data-event=")

    def memory_mb(self) -> Figure:
        with self._viewers() as streams:
            self._roll()
            hear(streams, b"data-event=")
            return Figure(self.server.memory_mb())

    def page_kb(self) -> Figure:
        self.browser.hang_up()
        page = self.browser.get(self.sheet_path)
        answers, seen = [page], set[str]()
        for answer in answers:  # A stylesheet may name more.
            named = r'(?:"/static/|url\("(?!data:|#)(?:/static/)?)([^"]+)"'
            is_text = answer.is_compressed  # Fonts never are.
            for name in set(re.findall(named, answer.text if is_text else "")) - seen:
                seen.add(name)
                if not name.endswith(PICTURES):
                    answers.append(self.browser.get(f"/static/{name}"))
        return Figure(sum(len(answer.body) for answer in answers) / 1000, f"{len(answers)} files")

    def _roll(self) -> Answer:
        path = self.stage.path("character-roll", self.stage.champion.pk)
        return self.browser.post(path, self.sheet_path, **CHARM)

    @contextmanager
    def _viewers(self) -> Iterator[list[socket]]:
        latest = self.stage.campaign.events.filter(audience="public")[0]
        path = f"{self.stage.path('stream')}?event={latest.pk}&patches"
        browsers = cycle([self.browser, Browser(self.server.port, self.stage.narrator)])
        with ExitStack() as stack:
            streams = []
            for _ in range(VIEWERS):
                streams.append(stack.enter_context(next(browsers).watch(path)))
                hear(streams[-1:], b"event: ready")
            self.browser.hang_up()
            yield streams
