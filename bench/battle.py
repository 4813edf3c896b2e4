"""`order`: an order in a battle of 20 units a side, until the new field is back."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from battles.grid import painting
from battles.grid.lands import COUNTRY
from battles.models import Battle, Step
from battles.orders import rounds
from battles.orders.page import Page
from battles.setup import battles, beginning, units
from bench.browser import Browser
from bench.large import TENTH, build
from bench.server import Server
from bench.timing import Figure, over_baseline
from campaigns.models import Seat
from rules.sifrp.warfare import hosts, offers
from rules.sifrp.warfare.field import Square
from rules.store import rulebook

HOST = {"infantry": 10, "archers": 6, "cavalry": 4}


def order(server: Server) -> Figure:
    built = build(replace(TENTH, characters=10))
    battle, browser = _begin(built.narrator), Browser(server.port, built.narrator)
    path, page = built.path(f"battle-order {battle.pk}"), built.path(f"battle {battle.pk}")
    forms: list[dict[str, str]] = []
    figure = over_baseline(
        browser,
        lambda: browser.post(path, page, **forms[-1]),
        shows='id="battle-round"',
        first=lambda: forms.append(_next_order(battle, built.narrator)),
    )
    given = Counter(each["order"] for each in forms)
    tally = ", ".join(f"{slug} {count}" for slug, count in given.items())
    return replace(figure, note=f"{figure.note}; {tally}")


def _begin(narrator: Seat) -> Battle:
    book, chance = rulebook(narrator.campaign), Random(1)
    battle = battles.create([battles.Side(), battles.Side()], by=narrator)
    for host in battle.hosts.all():
        units.remove(host, list(host.units.all()), by=narrator)
        for kind, count in HOST.items():
            unit = hosts.new_unit(book.trainings["veteran"], [book.unit_types[kind]], book)
            units.add_new(host, [unit] * count, by=narrator)
    farmland = [book.terrains[slug] for slug in COUNTRY["Farmland"]]
    painting.start_map(battle, farmland, book, chance, by=narrator)
    beginning.begin(battle, by=narrator, dice=partial(chance.randint, 1))
    return battle


def _next_order(battle: Battle, narrator: Seat) -> dict[str, str]:
    """Whoever has the turn attacks with a unit that can, or else sends one toward the middle."""
    battle.refresh_from_db()
    page = Page(battle, narrator, rulebook(narrator.campaign))
    if battle.step != Step.ORDERS or not page.current:
        rounds.next_step(battle, by=narrator)
        return _next_order(battle, narrator)
    side, middle = page.current.side, Square(battle.width // 2, battle.height // 2)
    own = [each for each in page.field.units.values() if each.side == side]
    for slug in ("attack", "move"):
        for unit in (each for each in own if not each.orders_this_round):
            offer = offers.offer(page.field, unit, slug)
            form = {"seen": page.version, "unit": unit.key, "order": slug}
            if offer.targets and not offer.why_not:
                return form | {"target": next(iter(offer.targets))}
            if offer.squares and not offer.why_not:
                goal = min(offer.squares, key=lambda e: abs(e.x - middle.x) + abs(e.y - middle.y))
                return form | {"square": f"{goal.x},{goal.y}"}
    raise RuntimeError("No unit can attack or move.")
