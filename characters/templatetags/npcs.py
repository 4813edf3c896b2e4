"""The rows in which the Narrator edits an NPC's ranks."""

from dataclasses import dataclass

from django import template

from rules.entries import Entry
from rules.sifrp.character.sheet import HIGHEST_RANK, Sheet

register = template.Library()


@dataclass(frozen=True)
class RankRow:
    key: str
    name: str
    rank: int
    least: int
    most: int


@dataclass(frozen=True)
class AbilityRows:
    ability: RankRow
    specialties: list[RankRow]

    @property
    def held(self) -> list[RankRow]:
        return [each for each in self.specialties if each.rank]

    @property
    def others(self) -> list[RankRow]:
        return [each for each in self.specialties if not each.rank]


@register.simple_tag
def rank_rows(sheet: Sheet) -> list[AbilityRows]:
    def row(entry: Entry, least: int, most: int) -> RankRow:
        return RankRow(entry.slug, entry.name, sheet.rank(entry.slug), least, most)

    specialties = sheet.book.specialties.values()
    return [
        AbilityRows(
            row(ability, 1, HIGHEST_RANK),
            [row(e, 0, sheet.rank(slug)) for e in specialties if e.slug.startswith(f"{slug}.")],
        )
        for slug, ability in sheet.book.abilities.items()
        if sheet.has(slug)
    ]
