"""Loaded dice."""

import random
from types import SimpleNamespace


def faces(*wanted):
    """A source of dice that shows these faces in order, and fails if asked for more."""
    left = list(wanted)

    def die(sides):
        assert left, "more dice were rolled than the test loaded"
        assert 1 <= left[0] <= sides
        return left.pop(0)

    die.left = left
    return die


def always(face):
    return lambda sides: face


def seeded():
    """Stands in for `secrets`: fair dice, but the same ones in every run."""
    return SimpleNamespace(randbelow=random.Random(298).randrange)
