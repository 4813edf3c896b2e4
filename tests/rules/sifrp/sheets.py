"""Plain sheets for the rules' tests."""

from rules.sifrp.character.sheet import Held, Place, Possession, Sheet
from rules.sifrp.rulebook import shipped_rulebook


def sheet(ranks=None, *qualities, age="adult", ready=(), carried=(), **more):
    """`sheet({"fighting": 4, "fighting.axes": 2}, "talented=fighting", ready=["armor/mail"])`."""
    book = shipped_rulebook()
    held = tuple(
        Held(book.qualities[slug], choice, key=str(number))
        for number, (slug, _, choice) in enumerate(each.partition("=") for each in qualities)
    )
    things = tuple(
        Possession(book.goods[key].name, book.goods[key], place=place, key=key.partition("/")[2])
        for place, keys in ((Place.READY, ready), (Place.CARRIED, carried))
        for key in keys
    )
    return Sheet(
        book,
        book.ages[age],
        "Tester",
        ranks=ranks or {},
        qualities=held,
        possessions=things,
        **more,
    )
