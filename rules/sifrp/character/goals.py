"""The way to a benefit that is still out of reach, through its whole chain."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from campaigns.words import counted, listed
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.catalog.requirements import AnyOf, HasQuality, Rank, Requirement
from rules.sifrp.character import choices, costs, growth
from rules.sifrp.character.requirements import lacking
from rules.sifrp.character.sheet import Sheet
from rules.sifrp.requirements import Lack, describe, sentence


@dataclass(frozen=True)
class PathToBenefit:
    """Everything between a character and a benefit."""

    sheet: Sheet
    ranks: Mapping[str, int] = field(default_factory=dict)  # The ranks to reach.
    benefits: tuple[Quality, ...] = ()  # To take first, in this order.
    barriers: tuple[str, ...] = ()  # What no XP can buy.

    @cached_property
    def _xp_by_rank(self) -> dict[str, int]:
        return {key: self._xp_to_reach(key, rank) for key, rank in self.ranks.items()}

    def _xp_to_reach(self, key: str, rank: int) -> int:
        book, sheet = self.sheet.book, self.sheet
        if not sheet.at_creation:
            return costs.next_rank_cost(book, key) * (rank - sheet.rank(key))
        whole = costs.starting_cost(book, key, rank - sheet.advances.get(key, 0))
        return whole - costs.starting_cost(book, key, sheet.starting.rank(key))

    def xp(self, *, specialties: bool) -> int:
        return sum(xp for key, xp in self._xp_by_rank.items() if ("." in key) == specialties)

    @property
    def total_xp(self) -> int:
        return sum(self._xp_by_rank.values())

    @property
    def points_to_buy(self) -> int:
        return max(len(self.benefits) + 1 - self.sheet.destiny, 0)

    def xp_to_earn(self, xp: int) -> int:
        """In play: beyond the XP in hand, counting the Destiny Points still to be bought."""
        destiny = self.points_to_buy * self.sheet.book.figure("destiny-xp")
        return max(self.total_xp + destiny - xp, 0)

    @property
    def distance(self) -> tuple[int, int]:
        """For sorting, with each benefit on the way at the price of its Destiny Point."""
        destiny = len(self.benefits) * self.sheet.book.figure("destiny-xp")
        return len(self.barriers), self.total_xp + destiny

    @property
    def steps(self) -> list[str]:
        ranks = (Rank(rank=key, at_least=rank) for key, rank in self.ranks.items())
        return [*(describe(rank, self.sheet.book) for rank in ranks), *map(str, self.benefits)]

    @property
    def price(self) -> str:
        if self.sheet.at_creation:
            parts = [
                (self.xp(specialties=False), "ability XP"),
                (self.xp(specialties=True), "specialty XP"),
            ]
        else:
            parts = [(self.total_xp, "XP")]
        words = [f"{amount} {unit}" for amount, unit in parts if amount]
        return listed([*words, counted(len(self.benefits) + 1, "Destiny Point")])

    @property
    def only_in_play(self) -> bool:
        """Whether the way passes what this age allows a new character."""
        age = self.sheet.age
        return self.sheet.at_creation and (
            len(self.benefits) >= age.most_benefits
            or any(rank > age.highest_rank for key, rank in self.ranks.items() if key != "status")
        )


@dataclass(frozen=True)
class Goal:
    quality: Quality
    needs: str  # Empty once it can be taken.
    way: PathToBenefit
    is_roundabout: bool  # Whether the way has steps that `needs` does not name.

    @property
    def advice(self) -> str:
        """Empty if it can be taken, or if no XP could bring it within reach."""
        way = self.way
        if not self.needs or way.barriers:
            return ""
        steps = f"First get {listed(way.steps)}. " if self.is_roundabout else ""
        later = " At this age, you can get it only in play." if way.only_in_play else ""
        return f"{steps}Total cost: {way.price}.{later}"


def goal(sheet: Sheet, quality: Quality) -> Goal:
    if replaced := growth.replaced_by(sheet, quality):
        sheet = growth.without(sheet, *replaced)
    lacks = [*lacking(quality.requires, sheet), *_nothing_to_choose(sheet, quality)]
    way = path_to_meet(sheet, lacks)
    is_roundabout = len(way.ranks) + len(way.benefits) > len(lacks)
    return Goal(quality, sentence(lacks) if lacks else "", way, is_roundabout)


def path_to_meet(sheet: Sheet, lacks: list[Lack]) -> PathToBenefit:
    return _through(PathToBenefit(sheet), lacks)


def _nothing_to_choose(sheet: Sheet, quality: Quality) -> Iterator[Lack]:
    choice, book = quality.choice, sheet.book
    if not choice or not (choice.rank or choice.among) or choices.open_options(quality, sheet):
        return
    if choice.rank:
        nearest = Rank(rank=max(book.abilities, key=sheet.rank), at_least=choice.rank)
        yield Lack(f"an ability of rank {choice.rank}", nearest)
    elif made := set(sheet.choices(choice.among)):
        one_more = HasQuality(quality=choice.among, count=len(made) + 1)
        yield Lack(f"{book.qualities[choice.among]} with another choice", one_more)


def _through(way: PathToBenefit, lacks: list[Lack]) -> PathToBenefit:
    # Alternatives come last, since what is needed anyway may meet one of them for nothing.
    for lack in sorted(lacks, key=lambda lack: isinstance(lack.unmet, AnyOf)):
        way = _meet(way, lack.unmet, lack.text)
    return way


def _meet(way: PathToBenefit, unmet: Requirement, text: str) -> PathToBenefit:
    sheet = way.sheet
    match unmet:
        case Rank(rank=key, at_least=rank):
            ranks = dict(way.ranks)
            # A specialty cannot pass its ability, which may have to rise with it.
            for each in (key.partition(".")[0], key):
                if rank > ranks.get(each, sheet.rank(each)):
                    ranks[each] = rank
            return PathToBenefit(sheet, ranks, way.benefits, way.barriers)
        case HasQuality(quality=slug, count=count) if not sheet.book.qualities[slug].is_hidden:
            quality = sheet.book.qualities[slug]
            way = _through(way, lacking(quality.requires, sheet))
            more = count - len(set(sheet.choices(slug))) - way.benefits.count(quality)
            return PathToBenefit(sheet, way.ranks, way.benefits + (quality,) * more, way.barriers)
        case AnyOf(parts=parts):
            return min(
                (_through(way, lacking(part, sheet)) for part in parts), key=lambda w: w.distance
            )
        case _:
            return PathToBenefit(sheet, way.ranks, way.benefits, (*way.barriers, text))
