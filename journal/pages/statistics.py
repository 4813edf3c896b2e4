"""Giving a person's page the sheet of an NPC, new or existing. It stays one page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet

from campaigns import kinds
from campaigns.actions import lock, one_action
from campaigns.models import Seat, Subject
from campaigns.models.subjects import HAS_PLAYED, for_a_list
from campaigns.problems import Refusal
from campaigns.services.cast import LONGEST_NAME
from campaigns.text import by_name
from characters.services.narrator import cast as characters
from journal.models import Page
from journal.pages.merging import merge
from knights.services import cast as knights
from rules.pendragon.generator.new import Wishes
from rules.store import pendragon, rulebook


@dataclass(frozen=True)
class Source:
    heading: str
    name: str
    npc: Callable[[str], Subject]  # Given the page's name.
    is_new: bool = True


def can_have_statistics(page: Page) -> bool:
    return page.kind == Page.Kind.PERSON and not page.subject_id


def sources(by: Seat) -> dict[str, Source]:
    """By the value that a form posts. An archetype and a template may share a slug."""
    game, found = kinds.CASTS[by.campaign.game], {}
    is_sifrp = by.campaign.game == "sifrp"
    book = rulebook(by.campaign) if is_sifrp else pendragon(by.campaign)
    for slug, archetype in book.archetypes.items():
        make = partial(_character if is_sifrp else _knight, slug, by)
        found[f"archetype:{slug}"] = Source("A new NPC from an archetype", str(archetype), make)
    for slug, template in game.templates(by).items():
        make = partial(_from_template, slug, by)
        found[f"template:{slug}"] = Source("A new NPC from a template", str(template), make)
    for npc in by_name(_npcs(by)):
        found[str(npc.pk)] = Source("An existing NPC", npc.name, partial(_same, npc), is_new=False)
    return found


@one_action()
def give_statistics(page: Page, source: Source, *, by: Seat) -> Subject:
    """Undoing this, or the NPC's creation, leaves the page as a person without statistics."""
    lock(by)
    page.refresh_from_db()
    if not can_have_statistics(page):
        raise Refusal("Only the page of a person who has no sheet can be given statistics.")
    npc = Subject.objects.get(pk=source.npc(page.title[:LONGEST_NAME]).pk)
    if source.is_new:  # It may have been numbered, beside another of its name.
        npc.name = page.title
        npc.save(update_fields=["name"])
    merge(page, npc, by)
    return npc


def _npcs(by: Seat) -> QuerySet[Subject]:
    npcs = by.campaign.subjects.filter(is_shared=False, player=None, state__in=HAS_PLAYED)
    return for_a_list(npcs)


def _same(npc: Subject, name: str) -> Subject:
    return npc


def _from_template(slug: str, by: Seat, name: str) -> Subject:
    return kinds.CASTS[by.campaign.game].create_from_template(slug, name, 1, by=by)[0]


def _character(slug: str, by: Seat, name: str) -> Subject:
    archetype = rulebook(by.campaign).archetypes[slug]
    return characters.create_from_archetype(archetype, name, 1, by=by)[0]


def _knight(slug: str, by: Seat, name: str) -> Subject:
    book = pendragon(by.campaign)
    archetype = book.archetypes[slug]
    return knights.create_npc(name, Wishes(book.roles[archetype.role]), archetype, by=by)
