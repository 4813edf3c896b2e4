"""The people who fill the field at a tourney."""

from rules.entries import Entry


class Competitor(Entry):
    """Each one that is generated from it comes out a little different."""

    age: str = "adult"
    is_archer: bool = False  # Otherwise a knight.
    is_famous: bool = False  # Comes only if the host attracts one.
    has_family: bool = True
    share: dict[str, int] = {}  # Of the field, by the tourney's size.
    ranks: dict[str, int]
    perhaps: tuple[str, ...] = ()  # Each of these is one higher, half of the time.
    benefits: tuple[str, ...] = ()
    goods: tuple[tuple[str, ...], ...]  # One of each, by key. What comes first is taken in hand.
