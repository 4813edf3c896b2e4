"""A character as they stand, typed in or read from a file, until the Narrator approves them."""

from collections.abc import Iterator
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from campaigns.models import Campaign
from campaigns.services.entries import known
from characters.models import Item
from rules.entered import Count, Imported, Money, Name, Points, Words
from rules.entries import Frozen
from rules.sifrp.character import growth
from rules.sifrp.character.sheet import (
    HIGHEST_RANK,
    Adjustment,
    Held,
    Origin,
    Place,
    Possession,
    Sheet,
)
from rules.sifrp.house_rules.adding import with_custom
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

Rank = Annotated[int, Field(ge=0, le=HIGHEST_RANK)]
REWARDS = ("xp", "glory", "destiny", "destiny_spent", "destiny_burned")
HARM = ("damage", "injuries", "wounds", "fatigue", "influence", "frustration")


class Thing(Frozen):
    name: Name
    good: str = ""  # Its key in the catalog, if it is there.
    make: str = "common"
    quantity: Annotated[Points, Field(ge=1)] = 1
    dents: Points = 0
    notches: Points = 0
    place: Place | None = None  # Without one, it goes where a new thing would.
    price: Money | None = None  # Without one, the list price.
    is_given: bool = False
    granted_by: int | None = None  # The place of a quality among the entry's.
    damage: Points = 0
    injuries: Count = 0
    wounds: Count = 0
    is_barding: bool = False
    worn_by: int | None = None  # The place of a horse among the entry's things.

    def item(self, campaign: Campaign, book: Rulebook) -> Item:
        """Not yet anyone's."""
        good = book.goods.get(self.good)
        listed = (good.price or 0) * (book.makes[self.make].price or 1) if good else 0
        item = Item.of(
            campaign,
            good,
            self.name,
            make=self.make,
            price=listed if self.price is None else self.price,
            dents=self.dents,
            notches=self.notches,
            damage=self.damage,
            injuries=self.injuries,
            wounds=self.wounds,
            is_barding=self.is_barding,
        )
        if item.given_name == item.listed_name(book):
            item.given_name = ""
        return item


class History(Frozen):
    """Of a quality."""

    origin: Origin = Origin.CREATION
    given_name: Words = ""
    is_quelled: bool = False


class CharacterEntry(Frozen):
    name: Name
    age: str = "adult"
    sex: Literal["", "male", "female"] = ""
    house: UUID | None = None
    ranks: dict[str, Rank] = {}  # Abilities and specialties, by slug.
    languages: dict[Name, Rank] = {}
    qualities: tuple[tuple[str, Words], ...] = ()  # Slug and choice.
    things: tuple[Thing, ...] = ()
    coin: Money = 0  # In pennies.
    xp: Points = 0
    glory: Points = 0
    destiny: Points = 0  # Free points.
    destiny_spent: Points = 0
    destiny_burned: Points = 0
    damage: Points = 0
    injuries: Count = 0
    wounds: Count = 0
    fatigue: Count = 0
    influence: Points = 0
    frustration: Count = 0
    # Only a file says these.
    beast: str = ""
    aged_to: str = ""  # A band that was reached in play.
    imported: Imported | None = None
    is_complete: bool = False  # So that nothing which a benefit grants is added to its things.
    histories: dict[int, History] = {}  # By the quality's place.
    birth_house: UUID | None = None
    animal_cohorts: list[str] = []  # By name, as is the next.
    animal_cohort_of: str = ""
    concept: dict[str, list[str]] = {}
    description: str = ""
    notes: str = ""
    goals: list[str] = []
    intrigue_dice: Points = 0
    states: list[str] = []
    state_counts: dict[str, int] = {}
    used: dict[str, str] = {}
    adjustments: tuple[Adjustment, ...] = ()

    def book(self, campaign: Campaign) -> Rulebook:
        """The campaign's, as it would be once this is approved."""
        return with_custom(rulebook(campaign), self.imported.custom if self.imported else ())

    def sheet(self, book: Rulebook) -> Sheet:
        for key in self.ranks:
            known({**book.abilities, **book.specialties}, key, "ability or specialty")
        for name in self.languages:
            growth.tongue(Sheet(book, book.ages["adult"]), name)
        return Sheet(
            book,
            known(book.ages, self.age, "age"),
            self.name,
            self.sex,
            ranks=self.ranks,
            languages={name: rank for name, rank in self.languages.items() if rank},
            qualities=tuple(self._held(book)),
            possessions=tuple(
                Possession(
                    each.name,
                    known(book.goods, each.good, "thing") if each.good else None,
                    known(book.makes, each.make, "make").slug,
                    quantity=each.quantity,
                )
                for each in self.things
            ),
            conditions={slug: getattr(self, slug) for slug in book.conditions},
            adjustments=self.adjustments,
            aged_to=known(book.ages, self.aged_to, "age") if self.aged_to else None,
            beast=known(book.beasts, self.beast, "beast") if self.beast else None,
        )

    def history(self, at: int) -> History:
        return self.histories.get(at, History())

    def _held(self, book: Rulebook) -> Iterator[Held]:
        for at, (slug, choice) in enumerate(self.qualities):
            quality, was = known(book.qualities, slug, "quality"), self.history(at)
            yield Held(quality, choice, was.origin, penalties_removed=was.is_quelled)
