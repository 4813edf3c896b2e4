"""A draft's choices as short lists, for its overview and for saying what was filled in."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.sifrp.character import growth
from rules.sifrp.rulebook import Rulebook


def abilities(book: Rulebook, ranks: Mapping[str, int]) -> str:
    """`Fighting 5, Agility 3`, with other languages among them."""
    found = ((key, rank) for key, rank in _highest_first(ranks) if key not in book.specialties)
    return ", ".join(f"{growth.rank_name(book, key)} {rank}" for key, rank in found)


def specialties(book: Rulebook, ranks: Mapping[str, int]) -> str:
    found = ((key, rank) for key, rank in _highest_first(ranks) if key in book.specialties)
    return ", ".join(f"{book.specialties[key]} {rank}B" for key, rank in found)


def things(quantities: Iterable[tuple[str, int]]) -> str:
    counts: Counter[str] = Counter()
    for name, quantity in quantities:
        counts[name] += quantity
    # Some names have a comma of their own.
    return "; ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())


def _highest_first(ranks: Mapping[str, int]) -> list[tuple[str, int]]:
    return sorted(ranks.items(), key=lambda each: -each[1])
