"""Prizes, Glory and ransoms."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rules.sifrp.catalog.goods import Armor
from rules.sifrp.character.horses import horses_of
from rules.sifrp.character.sheet import Place, Sheet
from rules.sifrp.combat import harm, riding
from rules.sifrp.economy.money import DRAGON
from rules.sifrp.rulebook import Rulebook


@dataclass(frozen=True)
class Forfeit:
    """A horse or a suit of armor, as the onlookers see it."""

    key: str
    name: str
    price: int
    is_horse: bool


def usual_prize(book: Rulebook) -> int:
    """In pennies: what the Wealth that a host pays for an event is worth."""
    return book.figure("tournament-event") * book.figure("wealth-dragons") * DRAGON


def usual_glory(book: Rulebook, kind: str, size: str) -> int:
    """For the champion. An event that the rules do not know gives none."""
    slugs = (f"glory-{kind}-{size}", f"glory-{kind}")
    return next((book.figure(slug) for slug in slugs if slug in book.figures), 0)


def forfeited(loser: Sheet, but: Collection[str] = ()) -> list[Forfeit]:
    """The horse that they ride, or would, and the armor that they wear. `but` holds keys."""
    horse = riding.best_horse(loser)
    worn = (e for e in loser.possessions if isinstance(e.good, Armor) and e.place == Place.READY)
    things = [*([horse.thing] if horse else []), *worn]
    return [
        Forfeit(each.key, each.good.name, each.good.price, each.is_horse)
        for each in things
        if each.key not in but and each.good and each.good.price
    ]


def latest(earlier: Iterable[Forfeit], later: Iterable[Forfeit]) -> list[Forfeit]:
    """One horse and one suit of armor, the horse first."""
    by_kind = {each.is_horse: each for each in (*earlier, *later)}
    return sorted(by_kind.values(), key=lambda each: not each.is_horse)


def dead_horses(owner: Sheet) -> set[str]:
    """Their keys."""
    return {each.thing.key for each in horses_of(owner) if harm.is_dead(each.sheet)}


def ransom_price(book: Rulebook, things: Iterable[Forfeit]) -> int:
    return sum(each.price for each in things) * book.figure("ransom-percent") // 100
