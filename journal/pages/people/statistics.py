"""Giving a person's page the sheet of a new NPC.

An existing NPC can only be copied. It has a page already, which other players may know.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet

from campaigns import kinds, ledger
from campaigns.actions import lock, one_action
from campaigns.events import VisibilityChanged
from campaigns.models import Seat, Subject, Visibility, is_listed
from campaigns.models.subjects import HAS_PLAYED, for_a_list
from campaigns.problems import Refusal
from campaigns.services.cast import LONGEST_NAME
from campaigns.services.log import record
from campaigns.text import by_name
from characters.models import Character
from characters.services.narrator import cast as characters
from families import kinds as family_kinds
from families.services import linking
from journal.models import Page, Part
from journal.pages.following import ON_ITS_PAGE
from journal.prepared.dispositions import carry_over
from knights.services.creation import cast as knights
from rules.pendragon.generator.new import Wishes
from rules.store import pendragon, rulebook


@dataclass(frozen=True)
class Source:
    heading: str
    name: str
    npc: Callable[[str], Subject]  # Given the page's name.


def can_have_statistics(page: Page) -> bool:
    """A player's private page is theirs to share, and an NPC's page is the Narrator's."""
    is_private = page.author_id and not page.is_public
    is_taken = page.subject_id or page.same_as_id
    if page.person and (page.person.sheet_id or page.person.is_dead):
        return False
    return page.kind == Page.Kind.PERSON and not (is_taken or is_private)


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
        make = partial(_copy, npc, by)
        found[str(npc.pk)] = Source("A copy of another NPC’s sheet", npc.name, make)
    return found


@one_action()
def give_statistics(page: Page, source: Source, *, by: Seat) -> Subject:
    """Undoing the NPC's creation leaves the page as a person without statistics."""
    lock(by)
    page.refresh_from_db()
    if not can_have_statistics(page):
        raise Refusal(
            "Only the page of a person who has no sheet can be given statistics. "
            "A player’s page must be shared first."
        )
    npc = source.npc(page.title[:LONGEST_NAME])
    npc.name = page.title  # It may have been numbered, beside another of its name.
    npc.save(update_fields=["name"])

    is_known, npc.portrait_id = page.is_public, page.picture_id
    if is_known:
        npc.visibility = Visibility.KNOWN
    ledger.save(npc, "visibility", "portrait_id", by=by)
    if page.person:
        if page.person.sex and isinstance(npc, Character):
            npc.sex = page.person.sex  # The generator drew one.
            npc.save(update_fields=["sex"])
        if page.person.born is not None and (page.person.sex or npc.kind == "knight"):
            family_kinds.SHEETS[npc.kind].follows(npc, page.person, by)
        linking.attach(page.person, npc, by)  # The page follows its person.
    else:
        _take_the_place_of_its_page(page, npc, by)
    if is_known:
        record(by, VisibilityChanged(), f"{npc} is now on the Cast page.", subject=npc)
    return npc


def _take_the_place_of_its_page(page: Page, npc: Subject, by: Seat) -> None:
    Part.objects.filter(page__subject=npc).delete()  # The empty page that every NPC starts with.
    Page.objects.filter(subject=npc).delete()
    # The sheet now decides these, so an earlier change to one cannot be undone by itself.
    ledger.relies_on(page, "is_public", "is_deleted", "picture", by=by)
    page.subject, page.author, page.picture, page.is_public = npc, None, None, False
    ledger.save(page, by=by)
    carry_over(page, by=by)


def _npcs(by: Seat) -> QuerySet[Subject]:
    npcs = by.campaign.subjects.filter(is_shared=False, player=None, state__in=HAS_PLAYED)
    return for_a_list(npcs.filter(is_listed()))


def _copy(original: Subject, by: Seat, name: str) -> Subject:
    """Without what the page's readers would see of the original."""
    [npc] = kinds.CASTS[by.campaign.game].copy(original, name, 1, by=by)
    for field in npc._meta.concrete_fields:
        if field.attname in ON_ITS_PAGE:
            setattr(npc, field.attname, field.get_default())
    npc.save()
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
