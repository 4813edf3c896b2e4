"""What neither a player's form nor a side's color may decide."""

from types import SimpleNamespace
from uuid import UUID

from battles.models import Leader
from battles.orders.forms import order_of
from rules.sifrp.warfare import command


def test_only_the_narrator_names_a_walls_difficulty():
    posted = {"order": "scale-walls", "unit": "a", "difficulty": 3}
    assert order_of(posted, is_narrator=False).difficulty is None
    assert order_of(posted, is_narrator=True).difficulty == 3


def test_a_full_tie_in_initiative_goes_by_lot():
    own = SimpleNamespace(sheet=SimpleNamespace(rank=lambda slug: 3))
    low, high = (Leader(id=UUID(int=n)).lot for n in (1, 2))
    assert command.precedence(own, 9, low) < command.precedence(own, 9, high)
    assert command.precedence(own, 10, low) > command.precedence(own, 9, high)
