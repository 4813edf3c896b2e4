"""Each person on the family tree has one page, which follows them.

The ledger tells it of each change to a person, by an action or by an undo. Nothing here goes
through the ledger: each step is worked out again when a person changes back.
"""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from campaigns import ledger
from campaigns.models import Audience, Event, Seat
from families.events import FamilySecretRevealed, TreeEdited
from families.models import Person
from families.services.people import sheet_in_step
from journal.models import Link, Page, PageDisposition, PageReader, Pin
from journal.models.prepared import PageToReveal
from journal.pages.audiences import announce
from journal.pages.creating import blank_page
from journal.pages.following import hide_other_pages
from journal.prepared.dispositions import carry_over

ON_THEIR_PAGE = frozenset({"name", "is_hidden", "portrait", "sheet"})  # Keys in the ledger.


def main_page(person: Person) -> Page | None:
    """Their sheet's, once that is in play."""
    sheet = sheet_in_step(person)
    return Page.objects.filter(Q(subject=sheet) if sheet else Q(person=person)).first()


def after_saved(pk: UUID, keys: Collection[str]) -> None:
    if not ON_THEIR_PAGE.isdisjoint(keys):
        _follow(Person.objects.select_related("sheet").defer("sheet__entry").get(pk=pk))


def before_deleted(pk: UUID) -> None:
    """A page that was made for them goes with them. One that was there before them stays."""
    for page in Page.objects.filter(person=pk):
        if page.pk == pk and page.follows_person:
            page.is_deleted, page.picture = True, None
        page.person = None
        page.save()


def merge(kept: Person, dropped: Person, by: Seat) -> None:
    if not (page := Page.objects.filter(person=dropped).first()):
        return
    page.person = None
    page.save(update_fields=["person"])
    if not page.subject_id and not page.same_as_id and (other := main_page(kept)):
        _join(page, other)


def after_linked(person: Person, by: Seat) -> None:
    after_saved(person.pk, ["sheet"])  # A draft that enters play may change nothing on its person.
    if page := Page.objects.filter(person=person, subject=person.sheet_id).first():
        carry_over(page, by=by)


def after_change(event: Event, by: Seat) -> None:
    """Whoever could read a hidden person's page must not keep it if they are hidden again."""
    if event.kind == FamilySecretRevealed.kind:
        revealed = event.payload_as(FamilySecretRevealed).people
        for each in PageReader.objects.filter(page__person__in=revealed, page__is_public=True):
            ledger.delete(each, by=by)
    # A public event names a hidden person only when it hides them.
    elif event.kind == TreeEdited.kind and event.audience == Audience.PUBLIC:
        named = event.payload_as(TreeEdited).people
        hide_other_pages(Q(same_as__person__in=named, same_as__person__is_hidden=True), by)


def _follow(person: Person) -> None:
    sheet = sheet_in_step(person)
    page = Page.objects.filter(person=person).first()
    if not (page := page or Page.objects.filter(made_for=person.pk).first()):
        if not sheet:  # A sheet in play has a page already.
            announce(_new_page(person))
        return
    holder, page.person = page.person if page.person_id != person.pk else None, person
    joined = page.subject_id or (page.same_as and page.same_as.subject_id)
    if joined and joined == person.sheet_id:
        page.save(update_fields=["person"])
        return
    former = page.subject
    # A sheet that the players know does not reveal what was written of a hidden person.
    page.is_public = not person.is_hidden and (page.is_for_everyone or not sheet)
    page.subject, page.same_as, page.is_deleted = None, None, False
    page.title, page.picture_id = person.name, person.portrait_id
    page.save()
    if former:
        blank_page(subject=former, campaign_id=page.campaign_id, kind=Page.Kind.PERSON)
    if sheet and (other := main_page(person)):
        _join(page, other)
    if holder:  # The two had been merged.
        _follow(holder)


def _new_page(person: Person) -> Page:
    return blank_page(
        pk=person.pk,
        campaign_id=person.campaign_id,
        kind=Page.Kind.PERSON,
        title=person.name,
        is_public=not person.is_hidden,
        picture_id=person.portrait_id,
        person=person,
        made_for=person.pk,
    )


def _join(page: Page, other: Page) -> None:
    """`other` is the person's page from now on, unless it is blank and `page` can take its place.

    Two pages with writing both stay, since their readers may differ.
    """
    reveals_nothing = page.is_for_everyone or not other.is_for_everyone
    if not (reveals_nothing and _is_blank(other)):
        _give_way(page, other)
        return
    subject, person, name = other.subject, other.person, other.name
    is_public, picture = other.is_for_everyone, other.picture_id
    other.subject, other.person, other.title, other.is_public = None, None, name, is_public
    other.save()
    page.subject, page.person, page.title = subject, page.person or person, name
    page.is_public, page.picture_id = is_public and not subject, picture
    page.save()
    Page.objects.filter(same_as=other).update(same_as=page)
    _give_way(other, page)


def _give_way(page: Page, other: Page) -> None:
    """A blank page is put away, and its address and its links lead to the other."""
    page.same_as, page.is_deleted, page.picture = other, _is_blank(page), None
    page.save()
    # A link to a hidden page must not tell the players whom it meant.
    if page.is_deleted and page.is_for_everyone == other.is_for_everyone:
        links = Link.objects.filter(pages__contains=[page.pk]).exclude(pages__contains=[other.pk])
        for link in links:
            link.pages.insert(link.pages.index(page.pk) + 1, other.pk)
            link.save(update_fields=["pages"])


def _is_blank(page: Page) -> bool:
    """Nothing is written on it, and nothing but links leads to it."""
    holders = (PageReader, Pin, PageToReveal, PageDisposition)
    is_written = page.parts.exclude(is_secret=False, version=0).exists()
    return not (is_written or any(each.objects.filter(page=page).exists() for each in holders))
