"""What has changed for one player since they were here. It reads only events that they see."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from campaigns.events import Answered, EnteredPlay, LeftOrReturned
from campaigns.ledger.rows import ROW_KINDS
from campaigns.models import Change, Event, Request, Seat, Subject, seen_by
from campaigns.models.subjects import HAS_PLAYED, for_a_list
from campaigns.payloads import THING, ChangeLine
from campaigns.services.leaving import ENDS
from campaigns.words import counted
from journal.models import Page, Part, PartRead
from journal.pages.events import AboutAPage, NotePassed, PageRevealed
from journal.sessions.visits import read_up_to

MOST_CHANGES = 12  # Of one character.
MOST_LISTED = 6  # Of answers, and of reveals.
MOST_READ = 200
FIRST = ("xp", "glory", "coin", "money", "wounds", "injuries", "damage", "fatigue")
# The other side of a change that is shown, and what is no sum.
LEFT_OUT = ("destiny_spent", "destiny_reserved", "check", "ideal", "goal")
IN_BRIEF = {"Note": "new note", "Secret": "new secret", "Page": "revealed page"}


@dataclass(frozen=True)
class Changed:
    subject: Subject
    changes: list[tuple[str, str]]  # What, and how: `XP`, `+4`.
    more: int


@dataclass(frozen=True)
class Told:
    label: str
    page: Page


@dataclass(frozen=True)
class News:
    characters: list[Changed]
    answers: list[Request]
    every_told: list[Told]
    latest: UUID | None  # The last event that it tells of. None if there is nothing to tell.

    @property
    def brief(self) -> str:
        """For one line, with the rarest first."""
        kinds = Counter(IN_BRIEF[each.label] for each in self.every_told)
        kinds["answer"] = len(self.answers)
        changes = [f"{what} {how}" for each in self.characters for what, how in each.changes]
        return " · ".join([*(counted(n, kind) for kind, n in kinds.items() if n), *changes])

    @property
    def told(self) -> list[Told]:
        return self.every_told[:MOST_LISTED]

    @property
    def more_told(self) -> int:
        return len(self.every_told[MOST_LISTED:])


def news_for(seat: Seat) -> News:
    since = read_up_to(seat)
    events = Event.objects.seen_by(seat).filter(number__gt=since)
    mine = list(for_a_list(seat.subjects.filter(state__in=HAS_PLAYED)))
    about_mine = events.filter(subject__in=mine).exclude(changes=[]).exclude(kind=EnteredPlay.kind)
    # What a player did themselves is no news to them.
    by_others = about_mine.exclude(seat=seat)
    changing = list(by_others.only("subject", "kind", "changes", "number").reverse())
    touched = {each.subject_id for each in changing}
    characters = [_changed(each, changing) for each in mine if each.pk in touched]
    characters = [each for each in characters if each.changes]
    answers, (told, told_at) = _answers(seat, since), _told(seat, events)
    if not (characters or answers or told):
        return News([], [], [], None)
    answered_at = events.filter(
        subject__in=[each.subject_id for each in answers], kind=Answered.kind
    )
    marks = [
        *changing[-1:],
        *told_at,
        *answered_at.only("number")[:1],
    ]
    latest = max(marks or events[:1], key=lambda each: each.number, default=None)
    return News(characters, answers, told, latest.pk if latest else None)


def _changed(subject: Subject, events: Iterable[Event]) -> Changed:
    own = [each for each in events if each.subject_id == subject.pk]
    changes = list(_net(subject, (line for each in own for line in each.change_lines)))
    if subject.state in ENDS and any(each.kind == LeftOrReturned.kind for each in own):
        changes.insert(0, ("Now", subject.state))
    return Changed(subject, changes[:MOST_CHANGES], len(changes[MOST_CHANGES:]))


def _net(subject: Subject, lines: Iterable[ChangeLine]) -> Iterator[tuple[str, str]]:
    """An undo has lines of its own, so whatever was undone adds up to nothing."""
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    for line in lines:
        sums[line.key.partition(":")[0]][line.what] += line.after - line.before
    values = ROW_KINDS[subject.kind].values
    for key in dict.fromkeys([*FIRST, THING, *sums]):
        for what, net in sums[key].items():
            if net and key == THING:
                yield what, f"×{abs(net)} " * (abs(net) > 1) + ("added" if net > 0 else "removed")
            elif net and key in values and key not in LEFT_OUT:
                amount = written(abs(net)) if (written := values[key].written) else f"{abs(net):,}"
                yield what, ("+" if net > 0 else "−") + amount


def _answers(seat: Seat, since: int) -> list[Request]:
    answered = Change.objects.in_force().filter(
        campaign=seat.campaign_id, number__gt=since, row_kind="request", key="answer"
    )
    keys = list(answered.reverse().values_list("row_id", flat=True)[:MOST_READ])
    requests = Request.objects.filter(seen_by(seat, "subject__"), reply_to=seat, pk__in=keys)
    requests = requests.filter(answer__in=(Request.Answer.GRANTED, Request.Answer.REFUSED))
    return list(requests.select_related("subject").defer("subject__entry").reverse()[:MOST_LISTED])


def _told(seat: Seat, events: QuerySet[Event]) -> tuple[list[Told], list[Event]]:
    """Those for this player alone come first. Nothing read, or hidden again, is listed."""
    kinds = (PageRevealed.kind, NotePassed.kind)
    reveals = events.filter(topic=AboutAPage.topic.key, kind__in=kinds, undone_by=None)
    found = [(e, e.payload_as(AboutAPage)) for e in reveals.exclude(seat=seat)[:MOST_READ]]
    pages = Page.objects.seen_by(seat).select_related("subject")
    seen = {each.pk: each for each in pages.filter(pk__in=[about.page for _, about in found])}
    parts = Part.objects.seen_by(seat).filter(page__in=[about.page for _, about in found])
    parts = parts.exclude(pk__in=PartRead.objects.filter(seat=seat).values("part"))
    unread = {
        pk if is_secret else page
        for pk, page, is_secret in parts.values_list("pk", "page", "is_secret")
    }
    found = [(e, of) for e, of in found if of.page in seen and (of.secret or of.page) in unread]
    told = {
        Told(_label(about), seen[about.page]): None
        for _, about in sorted(found, key=lambda each: each[0].confidant_id is None)
    }
    return list(told), [event for event, _ in found[:1]]


def _label(about: AboutAPage) -> str:
    return "Note" if isinstance(about, NotePassed) else "Secret" if about.secret else "Page"
