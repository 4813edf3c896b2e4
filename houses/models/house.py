import re

from django.db import models
from django.db.models import prefetch_related_objects

from campaigns.models import State, Subject, Visibility
from rules.heraldry import Arms
from rules.models import CatalogEntry, slug_of
from rules.sifrp.catalog.houses import Custom
from rules.sifrp.houses import heirs
from rules.sifrp.houses.estate import Estate
from rules.sifrp.houses.founding import Founding
from rules.sifrp.houses.questions import Notes
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key

RESOURCES = ("defense", "influence", "lands", "law", "population", "power", "wealth")
PARTS_OF_A_HOLDING = ("investments", "unit__types", "unit__ranks")
# To prefetch for several houses whose estates are read.
HOLDINGS_IN_FULL = tuple(f"holdings__{each}" for each in PARTS_OF_A_HOLDING)


def family_of(house_name: str) -> str:
    return re.sub(r"^house (of )?", "", house_name, flags=re.IGNORECASE)


class House(Subject):
    # Named, since the usual reverse name would clash with a character's own `house`.
    subject_ptr = models.OneToOneField(
        Subject, models.PROTECT, parent_link=True, primary_key=True, related_name="as_house"
    )
    # None for a realm of the group's own.
    realm_entry = models.ForeignKey(CatalogEntry, models.PROTECT, null=True, related_name="+")
    liege = models.CharField(max_length=80, default="")
    motto = models.CharField(max_length=120, default="")
    # Its own custom of succession. Empty for its realm's.
    succession = models.CharField(default="", db_default="")
    arms = models.JSONField(default=dict)
    founding = models.JSONField(default=dict)  # Its dice and choices, as `Notes`.
    is_active = models.BooleanField(default=False)  # Whether it takes a turn each month.

    # Once it is in play, these change only through `houses.ledger`, with an event.
    defense = models.PositiveIntegerField(default=0)
    influence = models.PositiveIntegerField(default=0)
    lands = models.PositiveIntegerField(default=0)
    law = models.PositiveIntegerField(default=0)
    population = models.PositiveIntegerField(default=0)
    power = models.PositiveIntegerField(default=0)
    wealth = models.PositiveIntegerField(default=0)
    coffer = models.PositiveBigIntegerField(default=0)  # Pennies given, short of a point of Wealth.

    # For when no character is Steward.
    acting_steward = models.CharField(max_length=80, default="")
    acting_status = models.PositiveSmallIntegerField(default=2)
    acting_stewardship = models.PositiveSmallIntegerField(default=0)

    @property
    def realm(self) -> str:
        return slug_of(self.realm_entry_id) if self.realm_entry_id else ""

    @realm.setter
    def realm(self, slug: str) -> None:
        self.realm_entry_id = catalog_key(self.campaign, "realms", slug) if slug else None

    @property
    def family_name(self) -> str:
        return family_of(self.name)

    @property
    def blazon(self) -> str:
        """Of drawn arms, unless an uploaded picture is shown in their place."""
        return Arms(**self.arms).blazon if self.arms and not self.arms_picture_id else ""

    def custom(self, book: Rulebook) -> Custom:
        """Of succession."""
        own = (each for each in heirs.CUSTOMS if each == self.succession)
        return next(own, heirs.custom_of(book.realms.get(self.realm)))

    def take_custom_of_own_realm(self) -> None:
        """A realm of the group's own has no entry, so its oldest Open house keeps its custom."""
        if self.realm or self.succession:
            return
        known = House.objects.filter(state=State.APPROVED, visibility=Visibility.OPEN)
        others = known.filter(campaign=self.campaign_id, realm_entry=None).exclude(succession="")
        if oldest := others.order_by("created_at").first():
            self.succession = oldest.succession

    def origins(self, book: Rulebook) -> Founding:
        return Founding(book, Notes(**self.founding))

    def highest_status(self, book: Rulebook) -> int:
        """Without reading the holdings, which have no bearing on it."""
        return Estate(book, self.name, None, {"influence": self.influence}).highest_status

    def estate(self, book: Rulebook) -> Estate:
        resources = {slug: getattr(self, slug) for slug in book.resources}
        rows = list(self.holdings.all())
        prefetch_related_objects(rows, *PARTS_OF_A_HOLDING)
        holdings = tuple(each.plain(book) for each in rows)
        return Estate(book, self.name, book.realms.get(self.realm), resources, holdings)
