"""How the apps above tell this one about their subjects, requests and events."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.forms.entry import EntryForm
from campaigns.ledger.subject import SubjectLedger
from campaigns.models import Call, Event, Request, Seat, Subject
from campaigns.problems import Problem


@dataclass(frozen=True)
class Review:
    """A subject as the Narrator weighs it."""

    problems: Sequence[Problem]  # Those not waived.
    callouts: Sequence[str] = ()  # Legal, but needing permission.
    asks_party: bool = False
    context: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class PageSection:
    """An app's part of a page that several apps share."""

    game: str
    template: str
    context: Callable[[Seat], Mapping[str, Any]]
    place: int = 50  # The lowest comes first on the page.


def sections(among: Mapping[str, PageSection], seat: Seat) -> dict[str, Any]:
    """Context for a page that includes each of `sections`: those of this campaign's game."""
    ours = [each for each in among.values() if each.game == seat.campaign.game]
    ours.sort(key=lambda each: each.place)
    context: dict[str, Any] = {"sections": [each.template for each in ours]}
    for each in ours:
        context |= each.context(seat)
    return context


@dataclass(frozen=True)
class SubjectKind:
    """A subject that is built as a draft, and approved."""

    review: Callable[[Subject], Review]
    review_template: str
    approve: Callable[[Subject, Seat], None]  # What entering play does to it.
    ledger: Callable[[Any, Seat], SubjectLedger[Any]]
    opened: Callable[[Subject, Seat], None] = lambda subject, by: None  # What players see with it.
    why_not_visibility: Callable[[Subject, str], str] = lambda subject, visibility: ""
    why_no_player: Callable[[Subject], str] = lambda subject: ""


@dataclass(frozen=True)
class EntryKind:
    """A subject that can be entered from an existing sheet."""

    game: str
    form: type[EntryForm]
    template: str
    review: Callable[[Subject], Review]
    approve: Callable[[Subject, Seat], None]


def nothing(request: Request, by: Seat) -> None:
    """For a request that holds nothing back while it waits."""


@dataclass(frozen=True)
class RequestKind:
    grant: Callable[[Request, Seat], None]
    drop: Callable[[Request, Seat], None] = nothing  # When refused or withdrawn.
    edit_page: str = ""  # The name of a URL where the Narrator can edit it before granting it.
    # Which requests of this kind a player may answer, as well as the Narrator. It reads no rows.
    answered_by: Callable[[Seat], Q] | None = None


@dataclass(frozen=True)
class Monthly:
    """An app's part in the turning of the month."""

    # Given the month's ending, and how many months it passes. The date has not moved yet.
    end: Callable[[Event, int, Seat], None]
    # The actions that make up a month, which are undone with its ending.
    actions: Callable[[int, Seat], set[UUID]] = lambda month, by: set()
    owed: Callable[[Seat], Sequence[str]] = lambda seat: ()  # Why it cannot end yet.
    rename: Callable[[int, Seat], None] = lambda was, by: None  # Once the date is set.


@dataclass(frozen=True)
class SummaryRow:
    """Someone in play, with the numbers that the Narrator needs at a glance."""

    subject: Subject
    numbers: Mapping[str, object]  # By heading. Those that a fight needs come first.
    troubles: Sequence[str]
    more: Callable[[], Mapping[str, Sequence[str]]]  # By heading. Asked only of the party.

    @property
    def foremost(self) -> list[tuple[str, object]]:
        return list(self.numbers.items())[:5]


@dataclass(frozen=True)
class Cast:
    """A game's people, for the Narrator and Cast pages."""

    kind: str  # Of subject.
    summary_rows: Callable[[Seat, Q], Sequence[SummaryRow]]  # Of those that match.
    templates: Callable[[Seat], Mapping[str, Any]]
    # Given a template's slug, a name, a count and `by`.
    create_from_template: Callable[..., Sequence[Subject]]
    copy: Callable[..., Sequence[Subject]]  # Given a subject, a name, a count and `by`.


@dataclass(frozen=True)
class CastList:
    """People or houses on the Cast page, each with a line that describes them."""

    game: str
    heading: str
    entries: Callable[[Seat], Sequence[tuple[Subject, str]]]


@dataclass(frozen=True)
class Need:
    """Something that waits for this seat, on the Campaign page."""

    subject: Subject
    title: str
    hint: str
    url: str
    verb: str


@dataclass(frozen=True)
class CallRules:
    """How a game's rolls are called for. Its own pages roll them, given `call`."""

    tests: Callable[[Seat], Mapping[str, Mapping[str, str]]]  # Names by key, under headings.
    term: str  # What the call's number is.
    numbers: Mapping[int, str]
    usual: int
    field: str  # In which the game's pages, `<kind>-roll` and `<kind>-panel`, take the test.
    verdict: Callable[[Call, Event], tuple[str, bool]]  # A roll in full, and whether it succeeds.
    can_roll: Callable[[Subject, str], bool] = lambda subject, test: True
    for_zero: str = ""  # Said instead of the term and the number, if the game has words for it.


@dataclass(frozen=True)
class Stretch:
    """A part of the log that has a name, such as a game session. Its numbers are never shown."""

    name: str
    first: int
    last: int | None  # Without one, it is still growing.

    def __str__(self) -> str:
        return self.name

    @property
    def events(self) -> Q:
        return Q(number__gte=self.first) & (Q(number__lte=self.last) if self.last else Q())


CASTS: dict[str, Cast] = {}  # By game.
CALL_RULES: dict[str, CallRules] = {}  # By game.
MONTHS: list[Monthly] = []
# What each app does when a "scene", a "day" or a "month" is over. Each includes the shorter ones.
TIME_PASSES: list[Callable[[str, Seat], None]] = []
# Each gives those whom the end of a scene does not heal, since they are in a longer fight.
STILL_FIGHTING: list[Callable[[Seat], set[UUID]]] = []
# What each app hides with a subject that becomes hidden, through the ledger.
HIDING: list[Callable[[Subject, Seat], None]] = []
# What each app does once a draft or an entry is approved, or is abandoned.
APPROVED: list[Callable[[Subject, Seat], None]] = []
ABANDONED: list[Callable[[Subject, Seat], None]] = []
HOME_SECTIONS: dict[str, PageSection] = {}
# What each app notes when a player opens the Campaign page. A live refresh is no arrival.
ARRIVALS: list[Callable[[Seat], None]] = []
BANNERS: dict[str, PageSection] = {}  # Above every page: what calls for this seat just now.
NEEDS: dict[str, list[Callable[[Seat], Sequence[Need]]]] = defaultdict(list)  # By game.
NARRATOR_SECTIONS: dict[str, PageSection] = {}  # Four for each game, in two columns.
NARRATOR_LINKS: dict[str, PageSection] = {}  # In the Narrator page's heading.
STRETCHES: list[Callable[[Seat], Mapping[str, Stretch]]] = []  # By their keys in the log's address.
SETTINGS_SECTIONS: dict[str, PageSection] = {}
CAST_FORMS: dict[str, PageSection] = {}  # Each is a fold that creates people or a house.
CAST_LISTS: dict[str, CastList] = {}  # By kind of subject.
# Each says whether a seat may see a picture, as part of something that is not a subject.
PICTURE_HOLDERS: list[Callable[[UUID, Seat], bool]] = []
ENTRIES: dict[str, EntryKind] = {}
SUBJECTS: dict[str, SubjectKind] = {}
REQUESTS: dict[str, RequestKind] = {}


def ledger_of(subject: Subject, by: Seat) -> SubjectLedger[Any]:
    """On a copy of the subject, read afresh."""
    return SUBJECTS[subject.kind].ledger(Subject(pk=subject.pk, kind=subject.kind).in_full(), by)
