"""Generating the knights and archers who fill a field. One seed always gives the same people."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random

from rules.heraldry import Arms, random_arms
from rules.sifrp.catalog.tourneys import Competitor
from rules.sifrp.character.sheet import Held, Possession, Sheet
from rules.sifrp.economy import shop
from rules.sifrp.houses.rivals.names import PLACES, STRONGHOLDS
from rules.sifrp.rulebook import Rulebook

WOMEN = 0.15
TRIES_AT_A_NAME = 20


@dataclass(frozen=True)
class Generated:
    competitor: Competitor
    sheet: Sheet
    arms: Arms


def generate(
    book: Rulebook,
    size: str,
    count: int,
    *,
    archers: bool = False,
    famous: int = 0,
    taken: Collection[str] = (),
    seed: int,
) -> Iterator[Generated]:
    """The first `famous` of the knights are famous. They avoid the names that are `taken`."""
    chance, names = Random(seed), set(taken)
    kinds = [each for each in book.competitors.values() if each.is_archer == archers]
    notable = [each for each in kinds if each.is_famous]
    for place in range(count):
        if notable and place < famous:
            competitor = chance.choice(notable)
        else:
            [competitor] = chance.choices(kinds, [each.share.get(size, 0) for each in kinds])
        sex = "female" if chance.random() < WOMEN else "male"
        names.add(name := _new_name(book, competitor, sex, names, chance))
        sheet = Sheet(book, book.ages[competitor.age], name, sex, is_open=False)
        yield Generated(competitor, _filled(sheet, competitor, chance), random_arms(chance))


def _new_name(
    book: Rulebook, competitor: Competitor, sex: str, taken: Collection[str], chance: Random
) -> str:
    """After many tourneys a name may come twice, which is better than searching for ever."""
    for _ in range(TRIES_AT_A_NAME):
        name = chance.choice(book.name_lists[sex].names)
        if competitor.has_family:
            name += f" {chance.choice(book.name_lists['family'].names)}"
        else:
            name += f" of {chance.choice(PLACES)}{chance.choice(STRONGHOLDS)}"
        if (name := name if competitor.is_archer else f"Ser {name}") not in taken:
            break
    return name


def _filled(sheet: Sheet, competitor: Competitor, chance: Random) -> Sheet:
    """Without whatever a house rule hides."""
    book = sheet.book
    benefits = (book.qualities[slug] for slug in competitor.benefits)
    sheet = replace(
        sheet,
        ranks=competitor.ranks,
        qualities=tuple(Held(each) for each in benefits if not each.is_hidden),
    ).raised({key: chance.randint(0, 1) for key in competitor.perhaps})
    for keys in competitor.goods:
        if offered := [book.goods[key] for key in keys if not book.goods[key].is_hidden]:
            good = chance.choice(offered)
            owned = Possession(good.name, good, place=shop.first_place(sheet, good))
            sheet = replace(sheet, possessions=(*sheet.possessions, owned))
    return sheet
