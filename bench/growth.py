"""`size_growth`: each main page in a large campaign, against the same in a tenth of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

from bench.browser import Browser
from bench.large import LARGE, TENTH, Built, Size
from bench.server import Server
from bench.stage import change
from bench.timing import Figure, ratio, timed, worst
from campaigns.models import Visibility
from campaigns.services import calendar
from characters.models import Character
from scenes.models import Scene
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup

WARM_UPS, ROUNDS = 1, 7
FIGHTERS = 8
# As `Built.path` takes them. Each page is opened by whoever has the most use for it.
PAGES = {
    ("sifrp", "narrator"): [
        *("campaign", "narrator", "cast", "requests", "settings", "house-rules", "scene"),
        *("journal", "journal-page page", "search?q=ashby", "log", "family-tree"),
        *("house house", "house-month house", "house-holdings house", "house-household house"),
    ],
    ("sifrp", "player"): [
        *("campaign", "cast", "catalog", "journal", "character hero", "character-gear hero"),
        *("character-growth hero", "character-builder draft abilities"),
        *("character-builder draft benefits", "house-holdings house"),
    ],
    ("pendragon", "narrator"): ["campaign", "narrator", "cast", "scene"],
    ("pendragon", "player"): ["knight hero", "knight-belongings hero", "family-tree"],
}


@dataclass(frozen=True)
class Visitor:
    built: Built
    browser: Browser

    def time(self, page: str) -> float:
        name, mark, query = page.partition("?")
        path = self.built.path(name) + mark + query
        change(self.built.ids["hero"])
        return timed(lambda: self.browser.get(path))


def size_growth(server: Server, built: Callable[[Size, str], Built]) -> Figure:
    def visitors(game: str, role: str) -> list[Visitor]:
        both = built(TENTH, game), built(LARGE, game)
        return [Visitor(each, Browser(server.port, getattr(each, role))) for each in both]

    figures = {}
    for (game, role), pages in PAGES.items():
        pair = visitors(game, role)
        for page in pages:
            figures[f"{page} ({game}, {role})"] = _compared(page, *pair)
    return worst(figures | dict(_in_a_fight(visitors)))


def _in_a_fight(visitors: Callable[[str, str], list[Visitor]]) -> Iterator[tuple[str, Figure]]:
    narrators = [each.built.narrator for each in visitors("sifrp", "narrator")]
    for seat in narrators:
        cast = Character.objects.filter(campaign=seat.campaign_id, visibility=Visibility.OPEN)
        scene_setup.begin(Scene.Kind.FIGHT, "", list(cast[:FIGHTERS]), by=seat)
        rolls.roll_the_rest(by=seat)
    for role in ("narrator", "player"):
        yield f"scene, in a fight (sifrp, {role})", _compared("scene", *visitors("sifrp", role))
    for seat in narrators:
        calendar.end_scene(by=seat)


def _compared(page: str, small: Visitor, large: Visitor) -> Figure:
    for each in (small, large):
        each.browser.hang_up()
    rounds = [(large.time(page), small.time(page)) for _ in range(WARM_UPS + ROUNDS)]
    slow, quick = zip(*rounds[WARM_UPS:], strict=True)
    return ratio(median(slow), median(quick))
