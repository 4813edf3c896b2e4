"""A character's sheet."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from characters.models import Item
from characters.pages import market
from characters.pages.condition import Condition
from characters.pages.horses import HorseRow, horse_rows
from characters.pages.rollables import Rollables
from characters.validation import CharacterValidation
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character import choices, drawbacks, goals
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.sheet import Held, Origin, Possession, Sheet
from rules.sifrp.house_rules.reading import description
from rules.sifrp.houses import household


@dataclass(frozen=True)
class PossessionRow:
    thing: Possession
    is_damaged: bool


@dataclass(frozen=True)
class QualityRow:
    held: Held
    label: str
    note: str
    problem: str
    description: str


@lru_cache(maxsize=24)  # Each holds about 100 KB.
def _worked_out(sheet: Sheet) -> tuple[Derived, Rollables, Condition]:
    """A sheet is drawn far more often than it changes."""
    derived = Derived(sheet)
    return derived, Rollables(derived), Condition(derived)


def _is_weapon_or_armor(item: Item) -> bool:
    return item.good.startswith(("weapons/", "armor/")) and not item.is_barding


class SheetPage:
    def __init__(self, validation: CharacterValidation) -> None:
        self.validation = validation
        self.character = validation.character
        self.sheet = validation.sheet
        self.book = validation.book
        self.derived, self.rollables, self.condition = _worked_out(self.sheet)

    @cached_property
    def benefits(self) -> list[QualityRow]:
        names = {str(row.pk): row.given_name for row in self.character.qualities.all()}
        return [self._quality(held, names[held.key]) for held in self.sheet.benefits]

    @cached_property
    def drawbacks(self) -> list[QualityRow]:
        voluntary = {held.key for held in drawbacks.classify(self.sheet).voluntary}

        def note(held: Held) -> str:
            if held.penalties_removed:
                return "Overcome"
            if held.origin == Origin.IMPOSED:
                return "Imposed"
            return "+1 Destiny" if held.key in voluntary else "Required by age"

        return [self._quality(held, note(held)) for held in self.sheet.drawbacks]

    @cached_property
    def destiny(self) -> int:
        return (
            drawbacks.starting_destiny(self.sheet) if self.sheet.at_creation else self.sheet.destiny
        )

    @cached_property
    def goals(self) -> list[goals.Goal]:
        return [goals.goal(self.sheet, self.book.qualities[slug]) for slug in self.character.pinned]

    @cached_property
    def possessions(self) -> list[tuple[Item, Possession]]:
        """Weapons first, then armor, then the rest."""
        pairs = [(item, item.possession(self.book)) for item in self.character.items.all()]
        order = {"weapons": 0, "armor": 1}
        return sorted(pairs, key=lambda pair: order.get(pair[0].good.partition("/")[0], 2))

    @cached_property
    def weapons_and_armor(self) -> list[PossessionRow]:
        return [
            PossessionRow(thing, item.is_damaged)
            for item, thing in self.possessions
            if _is_weapon_or_armor(item)
        ]

    @property
    def other_possessions(self) -> list[PossessionRow]:
        """In play, horses have a list of their own."""
        return [
            PossessionRow(thing, item.is_damaged)
            for item, thing in self.possessions
            if not (_is_weapon_or_armor(item) or (thing.is_horse and self.character.has_played))
        ]

    @cached_property
    def horses(self) -> list[HorseRow]:
        return horse_rows(self.sheet) if self.character.has_played else []

    @property
    def endurance(self) -> int:
        return self.sheet.rank("endurance")

    @property
    def will(self) -> int:
        return self.sheet.rank("will")

    @property
    def surname(self) -> str:
        house = self.character.birth_house or self.character.house
        return household.surname(self.sheet, self.book.realms.get(house.realm) if house else None)

    @property
    def coin(self) -> int:
        return self.validation.purse.left if self.sheet.at_creation else self.character.coin

    @property
    def concept(self) -> list[tuple[str, list[str]]]:
        return [(part, self.character.concept.get(part, [])) for part in CONCEPT]

    def shop_sections(self) -> list[market.ShopSection]:
        return market.shop_sections(self.book, self.validation.terms(), self.coin)

    def _quality(self, held: Held, note: str) -> QualityRow:
        label = choices.label(held, self.book)
        if held.quality.is_flaw and held.choice:
            label += f": {self.book.abilities[held.choice].flaw}"
        problem = self.validation.problem_with(held)
        return QualityRow(held, label, note, problem, description(held.quality, self.book))
