"""Entering an existing knight or lady: no budgets, no rolling, and no starting kit."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns.actions import one_action
from campaigns.events import EnteredPlay
from campaigns.kinds import Review
from campaigns.models import Request, Seat, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import entries
from campaigns.services.entries import known
from families.services.importing import FamilyImport
from knights.ledger import KnightLedger, money
from knights.models import Belonging, Knight, Wound
from knights.services import manors
from knights.services.creation.builder import ORIGINS
from knights.services.family import relatives
from knights.statistics import Numbers
from rules import lifespans
from rules.entered import Imported, Money, Name, Points, Words, check_quantity
from rules.entries import Frozen
from rules.pendragon import ideals, stats
from rules.pendragon.rolling import check_horse
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import (
    HIGHEST_VALUE,
    LONGEST_FEATURE,
    PAIR,
    USUAL_ATTRIBUTE,
    AsFoe,
    DirectedTrait,
    Sheet,
)
from rules.pendragon.winter.economy import LARGEST_INCOME, OLDEST
from rules.pendragon.winter.phase import bonus_points
from rules.store import pendragon

Value = Annotated[int, Field(ge=0, le=HIGHEST_VALUE)]
Signed = Annotated[int, Field(ge=-HIGHEST_VALUE, le=HIGHEST_VALUE)]
AS_WRITTEN = (
    "arms",
    "features",
    "description",
    "notes",
    "inspiration",
    "affliction",
    "has_rerolled",
    "has_passed_out",
    "needs_chirurgery",
    "chirurgery_roll",
    "weeks_tended",
    "other_income",
    "is_supported",
)


class Owned(Frozen):
    kind: Belonging.Kind | Literal["spouse", "child"] = Belonging.Kind.GEAR
    name: Name
    note: Annotated[str, Field(max_length=200)] = ""
    quantity: Annotated[Points, Field(ge=1)] = 1
    number: Annotated[int, Field(ge=0, le=9999)] | None = None  # Or a year of birth.
    counts_as: str = ""
    age: Annotated[int, Field(ge=0, le=OLDEST)] | None = None  # Of a horse or a squire.

    def __str__(self) -> str:
        name = f"{self.name} ({self.number})" if self.number else self.name
        return f"{name} ×{self.quantity}" if self.quantity > 1 else name


class HeldManor(Frozen):
    name: Name
    note: Annotated[str, Field(max_length=200)] = ""
    income: Annotated[int, Field(ge=0, le=LARGEST_INCOME)] | None = None

    def __str__(self) -> str:
        return self.name if self.income is None else f"{self.name} (£{self.income:,} a year)"


class KnightEntry(Frozen):
    name: Name
    gender: Annotated[str, Field(max_length=40)] = ""
    role: str = "knight"
    culture: str = "cymric"
    religion: str = "british-christian"
    homeland: str = "logres"
    attributes: dict[str, Value] = {}
    traits: dict[
        str, Annotated[int, Field(ge=-HIGHEST_VALUE, le=HIGHEST_VALUE)]
    ] = {}  # As `Sheet` has them.
    skills: dict[str, Value] = {}
    passions: dict[Name, Value] = {}
    picks: tuple[str, ...] = ()
    age: Annotated[int, Field(ge=0, le=lifespans.OLDEST)] = 21
    glory: Points = 0
    money: Money = 0  # In pence.
    wounds: tuple[Annotated[Points, Field(ge=1)], ...] = ()  # What is left of each.
    belongings: tuple[Owned, ...] = ()
    bonus_points: Points = 0  # Still to be spent.
    bonus_points_ahead: Points = 0  # Paid for Glory since lost.
    directed_traits: tuple[DirectedTrait, ...] = ()
    features: list[Annotated[str, Field(max_length=LONGEST_FEATURE)]] = []
    checks: list[str] = []  # Keys, such as `skill:sword`.
    # Only a file says these.
    imported: Imported | None = None
    blows: dict[int, tuple[int, Words]] = {}  # What was dealt and by what, by the wound's place.
    arms: dict[str, Any] = {}
    description: str = ""
    notes: str = ""
    inspiration: dict[str, Any] = {}
    affliction: str = ""
    has_rerolled: bool = False
    fresh_wounds: tuple[int, ...] = ()  # The places of those that can still have First Aid.
    mortal_wounds: tuple[int, ...] = ()
    has_passed_out: bool = False
    needs_chirurgery: bool = False
    chirurgery_roll: str = ""
    weeks_tended: int = 0
    as_foe: AsFoe | None = None
    manors: tuple[HeldManor, ...] = ()
    other_income: Annotated[int, Field(ge=0, le=LARGEST_INCOME)] = 0
    is_supported: bool = True

    def sheet(self, book: Rulebook) -> Sheet:
        for part in ("attributes", "traits", "skills"):
            for slug in getattr(self, part):
                known(getattr(book, part), slug, part.removesuffix("s"))
        for each in self.directed_traits:
            known(book.sides, each.trait, "trait")
        return Sheet(
            book,
            self.name,
            known(book.roles, self.role, "role"),
            known(book.cultures, self.culture, "culture"),
            known(book.religions, self.religion, "religion"),
            known(book.regions, self.homeland, "homeland"),
            dict.fromkeys(book.attributes, USUAL_ATTRIBUTE) | self.attributes,
            dict.fromkeys(book.traits, PAIR // 2) | self.traits,
            self.skills,
            self.passions,
            tuple(known(book.ideals, slug, "ideal").slug for slug in self.picks),
            self.age,
            self.glory,
            directed_traits=self.directed_traits,
            as_foe=self.as_foe,
        )


@one_action()
def enter_existing_knight(
    entry: KnightEntry,
    player: Seat | None,
    *,
    is_hidden: bool = False,
    correcting: Subject | None = None,
    by: Seat,
) -> Request:
    """Sends it for approval."""
    entries.check_hiding(is_hidden, player, by)
    for horse in (each for each in entry.belongings if each.kind == Belonging.Kind.HORSE):
        check_horse(horse.number)
        check_quantity(horse.quantity)  # Each takes a die every winter.
    _check_sheet(entry, pendragon(by.campaign))
    new = Knight(
        campaign=by.campaign,
        kind="knight",
        player=player,
        visibility=Visibility.at_first(is_hidden),
    )
    subject = correcting or new
    asked = entries.send(subject, entry.name, entry, by=by)
    origins = {part: getattr(entry, part) for part in (*ORIGINS, "gender")}
    Knight.objects.filter(pk=subject.pk).update(**origins, picks=list(entry.picks))
    return asked


def review(subject: Subject) -> Review:
    entry, book = KnightEntry.model_validate(subject.entry), pendragon(subject.campaign)
    sheet, imported = entry.sheet(book), entry.imported or Imported()
    family = FamilyImport(subject, imported.family)
    family.check()
    shown = {
        "Details": [*(getattr(sheet, part) for part in ORIGINS), f"Aged {entry.age}"],
        "Attributes": (f"{book.attributes[slug]} {n}" for slug, n in sheet.attributes.items()),
        "Traits": _traits(sheet),
        "Directed traits": (f"{each.name(book)} +{each.value}" for each in sheet.directed_traits),
        "Ideals": (each.ideal for each in ideals.attained(sheet)),
        "Skills": (f"{book.skills[slug]} {n}" for slug, n in sheet.skills.items()),
        "Passions": (f"{name} {n}" for name, n in sheet.passions.items()),
        "Experience checks": (stats.name_of(key, book) for key in entry.checks),
        "Distinctive features": entry.features,
        "Belongings": (each for each in entry.belongings if each.kind not in relatives.KINDS),
        "Spouse": (each for each in entry.belongings if each.kind == relatives.SPOUSE),
        "Children": (each for each in entry.belongings if each.kind == relatives.CHILD),
        **family.facts(),
        "Manors": entry.manors,
        "Other income": [f"£{entry.other_income:,} a year"] if entry.other_income else [],
        "Glory and money": [f"{entry.glory:,} Glory", money(entry.money)],
        "Bonus points to spend": [entry.bonus_points] if entry.bonus_points else [],
        "Wounds": [*entry.wounds, *["Needs Chirurgery"] * entry.needs_chirurgery],
        "Foe": _as_foe(entry.as_foe) if entry.as_foe else [],
    }
    callouts = [] if sheet.homeland.is_usual else [f"The homeland is {sheet.homeland}."]
    callouts = [*imported.callouts, *callouts, *family.remarks()]
    return Review([], callouts, context=entries.facts(shown))


def approve(subject: Subject, by: Seat) -> None:
    entry, knight = KnightEntry.model_validate(subject.entry), Knight.objects.get(pk=subject.pk)
    sheet = entry.sheet(pendragon(by.campaign))
    Numbers.of(sheet).give_to(knight)
    for field in ("age", *AS_WRITTEN):
        setattr(knight, field, getattr(entry, field))
    knight.as_foe = asdict(entry.as_foe) if entry.as_foe else {}
    knight.checks = sorted(set(entry.checks))
    # The Glory of past years has already paid its bonus points.
    paid = bonus_points(entry.glory, spent=0) + entry.bonus_points_ahead
    knight.bonus_spent = paid - entry.bonus_points
    ledger = KnightLedger(knight, by)
    ledger.add("glory", entry.glory)
    ledger.add("money", entry.money)
    for each in (each for each in entry.belongings if each.kind not in relatives.KINDS):
        row = Belonging(knight=knight, **each.model_dump(mode="json"))
        ledger.gain(each.name, row, each.quantity)
    for at, left in enumerate(entry.wounds):
        dealt, cause = entry.blows.get(at, (left, ""))
        wound = Wound(knight=knight, dealt=dealt, left=left, cause=cause)
        wound.day = by.campaign.day if at in entry.fresh_wounds else None
        wound.is_mortal = at in entry.mortal_wounds
        ledger.gain(str(wound), wound)
    for manor in entry.manors:
        manors.add(ledger, manor.name, manor.note, manor.income)
    if entry.imported:
        FamilyImport(knight, entry.imported.family).save(by)
    relatives.add_typed(knight, [e for e in entry.belongings if e.kind in relatives.KINDS], by)
    ledger.record(EnteredPlay(), f"{knight} enters play.", for_player=False)


def _check_sheet(entry: KnightEntry, book: Rulebook) -> None:
    sheet = entry.sheet(book)
    for key in entry.checks:
        if not ((stat := stats.of(sheet).get(key)) and stat.takes_checks):
            name = key.partition(":")[2]
            raise Refusal(f"{name} has an experience check, but is not on the sheet.")
    seen = set()
    for each in sheet.directed_traits:
        if each.key in seen:
            raise Refusal(f"{each.name(book)} is given twice. Keep one.")
        seen.add(each.key)


def _traits(sheet: Sheet) -> Iterator[str]:
    for slug, pair in sheet.book.traits.items():
        right = sheet.trait(sheet.book.sides[slug].opposite)
        yield f"{pair} {sheet.trait(slug)} / {right} {pair.opposite}"


def _as_foe(foe: AsFoe) -> list[str]:
    dice = [f"{foe.damage_dice}d6 damage"] if foe.damage_dice else []
    return [foe.name, *dice, *([f"Worth {foe.worth:,} Glory"] if foe.worth else [])]
