"""The knights who fill a field. One seed always gives the same people."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from rules.heraldry import Arms, random_arms
from rules.pendragon.catalog import Foe
from rules.pendragon.jousts.catalog import TourneySize
from rules.pendragon.rulebook import Rulebook

NAMES = (
    *("Aeddan", "Amig", "Arthen", "Beli", "Bledri", "Brochwel", "Cadell", "Cadfan", "Caron"),
    *("Cynan", "Cynfyn", "Dyfnwal", "Edern", "Einion", "Elidir", "Emrys", "Garwen", "Gwion"),
    *("Gwrgi", "Hywel", "Idnerth", "Idwal", "Iestyn", "Ithel", "Llywel", "Madog", "Maelon"),
    *("Meurig", "Morfran", "Nudd", "Pasgen", "Rhain", "Rhodri", "Rhun", "Selyf", "Tudwal"),
)
HOMES = (
    *("Alder", "Ash", "Bar", "Brad", "Chil", "Dun", "Elm", "Fern", "Har", "Lang", "Mil", "Oak"),
    *("Red", "Stan", "Thorn", "Wick"),
)
ENDINGS = ("bury", "combe", "don", "ford", "ley", "ton", "well")
TRIES_AT_A_NAME = 20


@dataclass(frozen=True)
class Generated:
    foe: str  # The slug of the catalog's entry.
    name: str
    arms: Arms


def strangers(book: Rulebook) -> list[Foe]:
    """The catalog's foes who could ride a joust."""
    return [each for each in book.foes.values() if each.kind == "knight" and each.horse]


def generate(
    size: TourneySize, count: int, *, foe: str = "", taken: Collection[str] = (), seed: int
) -> Iterator[Generated]:
    """By the size's shares, unless all are to be one `foe`. They avoid the names `taken`."""
    chance, names = Random(seed), set(taken)
    for _ in range(count):
        [drawn] = chance.choices(*zip(*sorted(size.share.items()), strict=True))
        names.add(name := _new_name(names, chance))
        yield Generated(foe or drawn, name, random_arms(chance))


def _new_name(taken: Collection[str], chance: Random) -> str:
    """After many tourneys a name may come twice, which is better than searching for ever."""
    for _ in range(TRIES_AT_A_NAME):
        name = f"Sir {chance.choice(NAMES)} of {chance.choice(HOMES)}{chance.choice(ENDINGS)}"
        if name not in taken:
            break
    return name
