"""A knight's sheet, laid out for reading."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from uuid import UUID

from knights.ledger import money
from knights.models import Belonging, Knight, Wound
from knights.pages.healing import Patient
from knights.services.health.harm import GUARDS, guards
from knights.services.health.hurts import awaiting_rolls
from knights.services.privacy import with_known_passions
from knights.services.sheet_edits import features_text
from rules.entries import Entry
from rules.pendragon import gear, harm, ideals, rolling, stats, wording
from rules.pendragon.derived import UNARMORED_MOVE, derive, rank
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import DirectedTrait
from rules.pendragon.stats import Stat


@dataclass(frozen=True)
class Row:
    stat: Stat
    now: int  # With inspiration and low spirits.
    is_checked: bool
    is_virtue: bool


class SheetPage:
    def __init__(
        self, knight: Knight, book: Rulebook, *, is_mine: bool = True, day: int = 0
    ) -> None:
        """Checks and spirits may come of private rolls, so others are not shown them."""
        self.knight, self.book, self.is_mine = knight, book, is_mine
        self.sheet, self.day = knight.sheet(book), day
        if not is_mine:
            self.sheet = with_known_passions(knight, self.sheet)
        self.derived = derive(self.sheet)
        self.unarmored_move = self.derived.move + UNARMORED_MOVE
        self.headings = stats.by_heading(self.sheet)
        self.rank, self.money = rank(knight.glory), money(knight.money)
        self.damage = rolling.damage(self.sheet)
        self.fall_step = book.figures["fall-feet"]

    @property
    def pairs(self) -> list[tuple[Row, Row]]:
        sides = self._rows("Traits")
        return list(zip(sides[::2], sides[1::2], strict=True))

    @property
    def passions(self) -> list[Row]:
        return self._rows("Passions")

    @property
    def attributes(self) -> list[Row]:
        return self._rows("Attributes")

    @cached_property
    def skills(self) -> dict[str, list[Row]]:
        groups: dict[str, list[Row]] = {"combat": [], "other": [], "untrained": []}
        for row in self._rows("Skills"):
            group = "combat" if self.book.skills[row.stat.slug].is_combat else "other"
            groups[group if row.stat.value or row.is_checked else "untrained"].append(row)
        return groups

    @property
    def inspired(self) -> Row | None:
        key = self.sheet.inspiration and self.sheet.inspiration.skill
        return next((row for row in self._rows("Skills") if row.stat.key == key), None)

    @property
    def checks(self) -> dict[str, str]:
        return {key: stats.name_of(key, self.book) for key in self.knight.checks}

    @property
    def ideals(self) -> list[tuple[ideals.IdealProgress, str, bool, bool]]:
        """Each with what it asks, whether it is held, and whether it vies with another."""
        held, contested = ideals.attained(self.sheet), ideals.contested(self.sheet)
        return [
            (each, asks, each in held, each.ideal.slug in contested)
            for each in ideals.ideal_progress(self.sheet)
            for asks in [wording.of_ideal(each.ideal, self.sheet)]
        ]

    @cached_property
    def wounds(self) -> list[int]:
        return [each.left for each in self.knight.wounds.all()]

    @cached_property
    def patient(self) -> Patient:
        return Patient(self.knight, self.book, self.day)

    @property
    def hit_points_left(self) -> int:
        return harm.hit_points_left(self.derived, self.wounds)

    @property
    def share_left(self) -> Fraction:
        return harm.share_left(self.derived, self.wounds)

    @property
    def health_warning(self) -> str:
        return harm.health_warning(self.derived, self.wounds)

    @property
    def bedridden(self) -> str:
        return harm.bedridden(self.sheet)

    @property
    def directed_traits(self) -> list[tuple[str, DirectedTrait]]:
        return stats.directed(self.sheet)

    @property
    def features(self) -> str:
        return features_text(self.knight)

    @cached_property
    def major_wound(self) -> Wound | None:
        return awaiting_rolls(self.knight, self.derived)

    @property
    def guards(self) -> list[tuple[str, str, int]]:
        points = guards(self.derived, self.knight.belongings.all())
        return [(kind, GUARDS[kind], each) for kind, each in points.items()]

    @property
    def mounts(self) -> list[tuple[Belonging, str]]:
        return [
            (each, str(rolling.damage(self.sheet, each.as_mount)[0]))
            for each in self.knight.belongings.all()
            if each.as_mount
        ]

    @property
    def belongings(self) -> list[tuple[str, list[Belonging.Kind], list[Belonging]]]:
        kind = Belonging.Kind
        groups = {
            "Squires": [kind.SQUIRE],
            "Horses": [kind.HORSE],
            "Gear": [kind.GEAR, kind.ARMOR, kind.SHIELD],
        }
        rows = self.knight.belongings.all()
        return [
            (heading, kinds, [each for each in rows if each.kind in kinds])
            for heading, kinds in groups.items()
        ]

    @cached_property
    def counted_as(self) -> dict[UUID, str]:
        """What a fight makes of each belonging, where its name does not say that already."""
        return {each.pk: gear.in_a_fight(each, self.book) for each in self.knight.belongings.all()}

    @property
    def types(self) -> dict[str, dict[str, list[Entry]]]:
        """What a belonging can count as, by the heading that it is under."""
        book, is_a_beast = self.book, self.sheet.is_a_beast
        weapons = [each for each in book.weapons.values() if is_a_beast or not each.is_natural]
        armors = [each for each in book.armors.values() if is_a_beast or each.material != "hide"]
        return {
            "Horses": {"Horses": list(book.horses.values())},
            "Gear": {"Weapons": list(weapons), "Armor": list(armors)},
        }

    def _rows(self, heading: str) -> list[Row]:
        return [
            Row(
                stat,
                rolling.prepare(self.sheet, stat).value if self.is_mine else stat.value,
                self.is_mine and stat.key in self.knight.checks,
                stat.kind == "trait" and stat.slug in self.sheet.religion.virtues,
            )
            for stat in self.headings[heading]
        ]
