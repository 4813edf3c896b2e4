"""Keeping a house's posts true as its people and their benefits come and go."""

from uuid import UUID

from django.db.models import Count, Q

from campaigns.models import State, Subject
from campaigns.models.subjects import OFF_THE_ROSTER
from campaigns.services import leaving
from campaigns.text import fold
from characters.models import Character
from houses.models import House, Person, Post
from rules.sifrp.rulebook import Rulebook


def house_of(subject: Subject) -> UUID | None:
    if isinstance(subject, Character):
        return subject.house_id
    return Character.objects.get(pk=subject.pk).house_id


def players_house(campaign: UUID) -> House | None:
    """The one with the most players' characters; failing that, the oldest that takes turns."""
    theirs = Q(members__player__isnull=False) & ~Q(members__state__in=OFF_THE_ROSTER)
    known = House.objects.filter(campaign=campaign, state=State.APPROVED, is_hidden=False)
    counted = known.annotate(played=Count("members", filter=theirs))
    likely = counted.filter(Q(played__gt=0) | Q(is_active=True))
    return likely.order_by("-played", "created_at").first()


def named_head(character: Character) -> Person | None:
    """Whoever the household names as Head of the character's house, if that is someone else."""
    if not character.house_id:
        return None
    lord = Person.objects.filter(house=character.house_id, post=Post.LORD).first()
    if not lord or lord.character_id == character.pk or fold(lord.name) == fold(character.name):
        return None
    return lord


def named_successor(character: Character) -> Person | None:
    """A former Head who returns to play does not unseat the Head who was named since."""
    if character.is_head or not (lord := named_head(character)):
        return None
    return lord if character.events.filter(kind=leaving.KIND).exists() else None


def settle_head(house_id: UUID | None, book: Rulebook) -> None:
    """Call once the change is saved. A sitting Head keeps the post against a second claim."""
    if not house_id:
        return
    members = Character.objects.filter(house_id=house_id)
    heads = [slug for slug, quality in book.benefits.items() if quality.station == "head"]
    gone = (State.ABANDONED, State.DEAD, State.RETIRED, State.ARCHIVED)
    claims = members.filter(qualities__slug__in=heads).exclude(state__in=gone)
    free = (each for each in claims.filter(state=State.APPROVED) if not named_successor(each))
    head = claims.filter(is_head=True).first() or next(free, None)
    members.update(is_head=False)
    if head:
        members.filter(pk=head.pk).update(is_head=True)
