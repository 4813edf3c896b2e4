"""A change to a house rule makes a new rulebook, which must not cost a whole one's memory."""

import gc
import weakref

from rules.shipped import shipped_rows
from rules.sifrp.character.active_effects import common_active_effects
from rules.sifrp.rulebook import Rulebook

ROWS = list(shipped_rows())


def with_a_mace_named(name):
    return Rulebook.of(
        row._replace(data=row.data | {"name": name}) if row[1:3] == ("weapons", "mace") else row
        for row in ROWS
    )


def test_books_share_only_the_entries_that_are_the_same():
    one, other = with_a_mace_named("Cudgel"), with_a_mace_named("Maul of Oak")
    assert one.weapons["longsword"] is other.weapons["longsword"]
    assert (one.weapons["mace"].name, other.weapons["mace"].name) == ("Cudgel", "Maul of Oak")


def test_a_book_that_was_played_with_is_not_kept_for_ever():
    books = [with_a_mace_named(f"Mace {number}") for number in range(17)]
    for each in books:
        common_active_effects(each)
    first = weakref.ref(books.pop(0))
    gc.collect()
    assert first() is None
