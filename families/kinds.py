"""How the games above tell the family pages about their sheets, actions and sections."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from uuid import UUID

from django.forms import Form
from django.http import QueryDict

from campaigns.models import Event, Seat
from families.models import Marriage, Person

if TYPE_CHECKING:
    from families.kin import Kin, Relative


@dataclass(frozen=True)
class SheetKind:
    """A kind of subject that is a person."""

    # Given the sheet in full: its person's first `sex`, `born` or `house_id`. It only reads.
    details: Callable[[Any], Mapping[str, Any]]
    # Given the sheet in full, a note and the seat: the game's own death of a sheet in play.
    dies: Callable[[Any, str, Seat], Event]
    # Once the person's `sex` or `born` is changed on the tree: given the sheet in full.
    follows: Callable[[Any, Person, Seat], None] = lambda sheet, person, by: None
    is_person: Callable[[Any], bool] = lambda sheet: True  # A beast is not.
    sex: Callable[[Any], str] = lambda sheet: ""  # For a picker, and so with no query.
    # Those of these sheets in play that have already counted the coming year's birthday.
    have_aged: Callable[[Collection[UUID]], Iterable[UUID]] = lambda sheets: ()


@dataclass(frozen=True)
class Link:
    """Something to do with a person, on their page and in the tree's panel."""

    label: str
    url: str
    is_common: bool = False  # The others are one tap further away.


@dataclass(frozen=True)
class Section:
    """A part of a person's page. Its template also gets `person` and `kin`."""

    template: str
    context: Callable[["Relative", "Kin", Seat], Mapping[str, Any]]


@dataclass(frozen=True)
class WeddingExtra:
    """A game's own fields on the form for a wedding of this year, such as a dowry."""

    # Given the one whose page it is, the seat and what was posted. None offers no fields.
    form: Callable[["Relative", Seat, QueryDict | None], Form | None]
    # Given that form once valid, the marriage and its event. It joins the wedding's action.
    apply: Callable[[Any, Marriage, Event, Seat], None]


SHEETS: dict[str, SheetKind] = {}  # By kind of subject.
# By game. The tree asks for many people at once, so these make no query.
LINKS: dict[str, list[Callable[["Relative", "Kin", Seat], Iterable[Link]]]] = defaultdict(list)
SECTIONS: dict[str, list[Section]] = defaultdict(list)  # By game.
WEDDING_EXTRAS: dict[str, WeddingExtra] = {}  # By game.
# Each gives the address of the page where this death must be entered instead, or nothing.
DEATH_PAGES: list[Callable[[Person, Seat], str]] = []
# Each gives a sentence for each thing that this person's death would end.
DEATH_WARNINGS: list[Callable[["Relative", Seat], Iterable[str]]] = []
# What each app does, through the ledger, when someone without a sheet in play dies.
DYING: list[Callable[[Person, Event, Seat], None]] = []
# Before a person is deleted: each app lets go of them, or raises a `Refusal`.
REMOVING: list[Callable[[Person, Seat], None]] = []
# Given the one who stays and the one who goes. Tracked rows that are left move by themselves.
MERGING: list[Callable[[Person, Person, Seat], None]] = []
# After a person gets a sheet that is in play.
LINKED: list[Callable[[Person, Seat], None]] = []
# Before a mistaken sheet is taken from a person.
UNLINKING: list[Callable[[Person, Seat], None]] = []
# After any action of `families.services` is logged, for what is worked out from the tree.
CHANGED: list[Callable[[Event, Seat], None]] = []
# Tags that make a family page stale. An app adds `log.<kind>` for its own events that write people.
SHOWS: set[str] = {
    *("family-member", "marriage", "wardship"),  # Only the Narrator is sent these.
    *("subject", "calendar.month"),
}
