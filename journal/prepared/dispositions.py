"""Dispositions on a person's page. They are the Narrator's secret."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action
from campaigns.models import Audience, Seat, State, Subject
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.text import alphabetical
from characters.models import Character
from journal.models import Page, PageDisposition
from journal.prepared.cast import party_of
from rules.sifrp.combat.dispositions import OF_STRANGERS, Feeling
from rules.store import rulebook
from scenes.events import DispositionChanged
from scenes.models import LastingDisposition
from scenes.services import dispositions

MOST_NAMED = 30  # Under one disposition, on a character's page.


@dataclass(frozen=True)
class Held:
    page: UUID  # Of whoever feels it.
    name: str
    toward: UUID
    feeling: Feeling


def has_dispositions(page: Page, seat: Seat) -> bool:
    if not (seat.is_narrator and seat.campaign.game == "sifrp" and page.kind == Page.Kind.PERSON):
        return False
    return not (page.subject_id and Character.beasts().filter(pk=page.subject_id).exists())


def held(seat: Seat, *, by: Page | None = None, toward: UUID | None = None) -> list[Held]:
    """In order of names. Without `by`, only of NPCs in play and people with no statistics."""
    if not (seat.is_narrator and seat.campaign.game == "sifrp"):
        return []
    book, day = rulebook(seat.campaign), seat.campaign.day
    npcs = LastingDisposition.objects.filter(holder__campaign=seat.campaign_id, holder__player=None)
    people = PageDisposition.objects.filter(page__in=Page.objects.seen_by(seat), page__subject=None)
    people = people.filter(page__kind=Page.Kind.PERSON)
    if by:
        npcs, people = npcs.filter(holder__page=by), people.filter(page=by)
    else:
        npcs = npcs.filter(holder__state=State.APPROVED)
    if toward:
        npcs, people = npcs.filter(toward=toward), people.filter(toward=toward)
    found = [
        Held(page, name, other, Feeling(now, falls_to).after_days(book, max(day - since, 0)))
        for page, name, other, now, falls_to, since in npcs.values_list(
            "holder__page", "holder__name", "toward", "disposition", "falls_to", "day"
        )
    ] + [
        Held(page, name, other, Feeling(now))
        for page, name, other, now in people.values_list(
            "page", "page__title", "toward", "disposition"
        )
    ]
    return sorted(found, key=lambda each: alphabetical(each.name))


def section(page: Page, seat: Seat) -> dict[str, Any]:
    """For `dispositions.html`."""
    ladder = rulebook(seat.campaign).dispositions
    context: dict[str, Any] = {"ladder": ladder}
    if not (page.subject and page.subject.is_in_party):
        feelings = {each.toward: each.feeling for each in held(seat, by=page)}
        rows = [(each, feelings.get(each.pk, Feeling())) for each in party_of(seat)]
        return context | {"rows": rows}
    groups = defaultdict(list)
    for each in held(seat, toward=page.subject_id):
        groups[each.feeling.disposition].append(each)
    return context | {
        "is_of_a_player": True,
        "groups": [
            (ladder[key], groups[key][:MOST_NAMED], len(groups[key][MOST_NAMED:]))
            for key in ladder
            if groups[key] and key != OF_STRANGERS
        ],
    }


@one_action()
def set_disposition(page: Page, toward: Subject, disposition: str, *, by: Seat) -> None:
    lock(by)
    page.refresh_from_db()
    if not has_dispositions(page, by):
        raise Refusal("Only a person has dispositions.")
    if page.subject_id:
        npc, character = (Character.objects.get(pk=each) for each in (page.subject_id, toward.pk))
        dispositions.set_lasting(npc, character, disposition, by=by)
        return
    row = PageDisposition.objects.filter(page=page, toward=toward).first()
    if disposition == (row.disposition if row else OF_STRANGERS):
        return
    row = row or PageDisposition(page=page, toward=toward)
    row.disposition = disposition
    ledger.save(row, resets=True, by=by)
    name = rulebook(by.campaign).dispositions[disposition]
    text = f"{page}’s disposition toward {toward} is now {name}."
    record(by, DispositionChanged(), text, audience=Audience.SECRET)


def carry_over(page: Page, *, by: Seat) -> None:
    """For a page that has just been given statistics. Its own rows stay, for an undo."""
    assert page.subject_id
    known = LastingDisposition.objects.filter(holder=page.subject_id).values("toward")
    for each in PageDisposition.objects.filter(page=page).exclude(toward__in=known):
        dispositions.remember(page.subject_id, each.toward_id, each.disposition, by)
