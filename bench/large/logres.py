"""A large Pendragon campaign's knights."""

from bench.large.writing import subject_columns
from campaigns.models import Seat
from knights.models import Knight
from knights.statistics import Numbers
from rules.store import pendragon


def add_knights(count: int, narrator: Seat, players: list[Seat]) -> list[Knight]:
    book = pendragon(narrator.campaign)
    numbers = Numbers(
        attributes={"siz": 14, "dex": 11, "str": 13, "con": 14, "app": 11},
        traits=dict.fromkeys(book.traits, 10) | {"valorous": 15},
        skills=dict(book.skill_lists["cymric-knight"].skills),
        passions={each.name: each.start for each in book.passions.values()},
    )
    knights = [
        Knight.objects.create(kind="knight", **subject_columns(number, narrator, players))
        for number in range(count)
    ]
    for knight in knights:
        numbers.give_to(knight)
    return knights
