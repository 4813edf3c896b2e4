"""Keeping a house's posts true as its people and their benefits come and go."""

from uuid import UUID

from campaigns.models import State, Subject
from characters.models import Character
from rules.sifrp.rulebook import Rulebook


def house_of(subject: Subject) -> UUID | None:
    if isinstance(subject, Character):
        return subject.house_id
    return Character.objects.get(pk=subject.pk).house_id


def settle_head(house_id: UUID | None, book: Rulebook) -> None:
    """Call once the change is saved. A sitting Head keeps the post against a second claim."""
    if not house_id:
        return
    members = Character.objects.filter(house_id=house_id)
    heads = [slug for slug, quality in book.benefits.items() if quality.station == "head"]
    gone = (State.ABANDONED, State.DEAD, State.RETIRED, State.ARCHIVED)
    claims = members.filter(qualities__slug__in=heads).exclude(state__in=gone)
    head = claims.filter(is_head=True).first() or claims.filter(state=State.APPROVED).first()
    members.update(is_head=False)
    if head:
        members.filter(pk=head.pk).update(is_head=True)
