"""Entering an existing house, with its holdings, units and banners."""

from dataclasses import replace
from typing import Annotated, Any
from uuid import UUID, uuid5

from pydantic import Field

from campaigns.actions import one_action
from campaigns.kinds import Review
from campaigns.models import Campaign, Request, Seat, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import entries
from campaigns.services.entries import known
from families.services.importing import FamilyImport
from houses.duplicate_names import namesakes
from houses.events import HouseFounded
from houses.ledger import HouseLedger
from houses.models import RESOURCES, House
from houses.services import entered_people, holdings
from houses.services.entered_people import InLine, Retainer
from rules.entered import Imported, Money, Name, Points, Words
from rules.entries import Frozen
from rules.services.house_rules import add_entries
from rules.sifrp.house_rules.adding import with_custom
from rules.sifrp.houses import banners, building, checks
from rules.sifrp.houses.building import IN_A_DOMAIN
from rules.sifrp.houses.estate import Estate, Holding, Unit
from rules.sifrp.houses.heirs import CUSTOMS
from rules.sifrp.rulebook import Rulebook
from rules.store import catalog_key, rulebook

AS_WRITTEN = ("arms", "founding", "coffer", "acting_steward", "acting_status", "acting_stewardship")


class Held(Frozen):
    slug: str
    name: Words = ""
    choice: Words = ""
    training: str = ""  # A unit's, with its types.
    types: tuple[str, ...] = ()
    contents: tuple["Held", ...] = ()  # A domain's features and Wealth holdings.
    # Only a file says these.
    invested: dict[str, int] | None = None  # Without it, the full price.
    months: int = 0
    months_done: int = 0
    former: str = ""
    disposition: str = ""
    ranks: dict[str, int] = {}
    is_upgraded: bool = False


class HouseEntry(Frozen):
    name: Name
    realm: str = ""  # Empty for a realm of the group's own.
    liege: Words = ""
    motto: Annotated[str, Field(max_length=120)] = ""
    resources: dict[str, Points] = {}
    holdings: tuple[Held, ...] = ()
    # Only a file says these.
    imported: Imported | None = None
    arms: dict[str, Any] = {}
    founding: dict[str, Any] = {}
    coffer: Money = 0
    is_resting: bool = False
    acting_steward: Words = ""
    acting_status: int = 2
    acting_stewardship: int = 0
    household: tuple[Retainer, ...] = ()
    succession: tuple[InLine, ...] = ()
    inheritance: str = ""  # Its own custom of succession.

    def book(self, campaign: Campaign) -> Rulebook:
        """The campaign's, as it would be once this is approved."""
        return with_custom(rulebook(campaign), self.imported.custom if self.imported else ())

    def estate(self, book: Rulebook, house: UUID) -> Estate:
        """Its holdings already have the ids that they will keep, since waivers name them."""
        for slug in self.resources:
            known(book.resources, slug, "resource")
        realm = known(book.realms, self.realm, "realm") if self.realm else None
        estate = Estate(book, self.name, realm, dict.fromkeys(book.resources, 0) | self.resources)
        for held in self.holdings:
            estate = _with(estate, held, None, house)
        return estate


@one_action()
def enter_existing_house(
    entry: HouseEntry, *, is_hidden: bool = False, correcting: Subject | None = None, by: Seat
) -> Request:
    """Sends it for approval, or refuses it for what no waiver could mend."""
    if is_hidden and not by.is_narrator:
        raise Refusal("Only the Narrator can hide a house.")
    new = House(
        campaign=by.campaign,
        kind="house",
        is_shared=True,
        visibility=Visibility.at_first(is_hidden),
    )
    asked = entries.send(correcting or new, entry.name, entry, by=by)
    # For the roster to show meanwhile, as it does a draft's.
    scores = dict.fromkeys(RESOURCES, 0) | entry.resources
    # A realm that comes with the file is not in the catalog until the house is approved.
    is_known = entry.realm in rulebook(by.campaign).realms
    realm = catalog_key(by.campaign, "realms", entry.realm) if is_known else None
    House.objects.filter(pk=asked.subject_id).update(realm_entry=realm, **scores)
    return asked


def review(subject: Subject) -> Review:
    entry = HouseEntry.model_validate(subject.entry)
    book, imported = entry.book(subject.campaign), entry.imported or Imported()
    entered_people.check(entry.household, entry.succession)
    family = FamilyImport(subject, imported.family)
    family.check()
    estate = entry.estate(book, subject.pk)
    shown = {
        "Realm, liege and motto": filter(
            None, [estate.realm or "Another realm", entry.liege, entry.motto]
        ),
        "Resources": (
            f"{book.resources[slug]} {score}"
            + (f" ({invested} invested)" if (invested := estate.invested(slug)) else "")
            for slug, score in estate.resources.items()
        ),
        "Strongholds": estate.of_kind("stronghold"),
        "Heirs": estate.of_kind("heir"),
        "Domains": (
            ", ".join(map(str, [each, *estate.contents(each.key)]))
            for each in estate.of_kind("domain")
        ),
        "Units": estate.of_kind("unit"),
        "Banner houses": estate.of_kind("banner"),
        "Household": (f"{each.name}, {each.title or each.post.label}" for each in entry.household),
        "Custom of succession": (name for key, name in CUSTOMS.items() if key == entry.inheritance),
        "Line of succession": entry.succession,
        **family.facts(),
        "Will be added to the catalog": imported.additions(book),
    }
    callouts = [*imported.callouts, *checks.callouts(estate), *namesakes(subject)]
    callouts += [*family.remarks(), *entered_people.remarks(entry.household, family)]
    return Review(checks.problems(estate), callouts, context=entries.facts(shown))


def approve(subject: Subject, by: Seat) -> None:
    entry = HouseEntry.model_validate(subject.entry)
    if entry.imported:
        add_entries(entry.imported.custom, by=by, is_secret=not subject.is_open)
    ledger = HouseLedger.of(subject, by)
    house, estate = ledger.house, entry.estate(ledger.book, subject.pk)
    house.realm, house.succession = entry.realm, entry.inheritance
    house.take_custom_of_own_realm()
    house.liege = entry.liege or (estate.realm.liege if estate.realm else "")
    house.motto, house.is_active = entry.motto, house.is_known and not entry.is_resting
    for field in AS_WRITTEN:
        setattr(house, field, getattr(entry, field))
    for slug in estate.resources:
        setattr(house, slug, 0)
    ledger.shift(estate.resources)
    entered = (each for held in entry.holdings for each in (held, *held.contents))
    for holding, held in zip(estate.holdings, entered, strict=True):
        is_known = held.former in ledger.book.holdings
        holdings.add(
            ledger,
            holding,
            id=holding.key,
            disposition=banners.first_disposition(holding, held.disposition),
            months=held.months,
            months_done=held.months_done,
            former_id=catalog_key(by.campaign, "holdings", held.former) if is_known else None,
        )
    heirs = dict(enumerate((each.key for each in estate.of_kind("heir")), 1))
    family = FamilyImport(subject, (entry.imported or Imported()).family)
    entered_people.add(ledger, entry.household, entry.succession, family, heirs)
    ledger.record(HouseFounded(), f"{house} enters play.")


def _with(estate: Estate, held: Held, within: Holding | None, house: UUID) -> Estate:
    book, unit = estate.book, None
    entry = known(book.holdings, held.slug, "holding")
    holdings.check_room(len(estate.holdings) + 1)
    if within and (within.entry.kind != "domain" or entry.kind not in IN_A_DOMAIN):
        raise Refusal(f"{entry} cannot be in {within}.")
    if not within and entry.kind in IN_A_DOMAIN:
        raise Refusal(f"{entry} must be in a domain.")
    if entry.kind == "unit":
        if not held.types:
            raise Refusal("A unit needs a training and at least one type.")
        types = tuple(known(book.unit_types, slug, "unit type") for slug in held.types)
        unit = Unit(
            known(book.trainings, held.training, "training"), types, held.ranks, held.is_upgraded
        )
    key, domain = str(uuid5(house, str(len(estate.holdings)))), within.key if within else ""
    price = building.price(estate, entry, unit) if held.invested is None else held.invested
    is_built = held.months_done == held.months
    former = None if is_built else book.holdings.get(held.former)
    holding = Holding(entry, price, key, domain, held.name, held.choice, is_built, unit, former)
    estate = replace(estate, holdings=(*estate.holdings, holding))
    for each in held.contents:
        estate = _with(estate, each, holding, house)
    return estate
