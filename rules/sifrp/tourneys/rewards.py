"""Prizes, Glory and ransoms."""

from collections.abc import Collection, Iterable

from rules.sifrp.catalog.goods import Armor
from rules.sifrp.character.sheet import Place, Possession, Sheet
from rules.sifrp.combat import riding
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.rulebook import Rulebook


def usual_prize(book: Rulebook) -> int:
    """In pennies: what the Wealth that a host pays for an event is worth."""
    return book.figure("tournament-event") * book.figure("wealth-dragons") * DRAGON


def usual_glory(book: Rulebook, kind: str, size: str) -> int:
    """For the champion. An event that the rules do not know gives none."""
    slugs = (f"glory-{kind}-{size}", f"glory-{kind}")
    return next((book.figure(slug) for slug in slugs if slug in book.figures), 0)


def forfeited(loser: Sheet, but: Collection[str] = ()) -> list[Possession]:
    """The horse that they ride, or would, and the armor that they wear. `but` holds keys."""
    horse = riding.best_horse(loser)
    worn = (e for e in loser.possessions if isinstance(e.good, Armor) and e.place == Place.READY)
    things = [*([horse.thing] if horse else []), *worn]
    return [each for each in things if each.key not in but and each.good and each.good.price]


def as_seen(thing: Possession, owner: Sheet) -> str:
    """A breed or a kind of armor would tell the players a closed sheet's numbers."""
    return thing.name if owner.is_open else "a horse" if thing.is_horse else "armor"


def ransom_price(book: Rulebook, things: Iterable[Possession]) -> int:
    listed = sum(each.good.price or 0 for each in things if each.good)
    return listed * book.figure("ransom-percent") // 100
