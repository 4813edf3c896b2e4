"""Keeping a house's posts true as its people and their benefits come and go."""

from uuid import UUID

from django.db.models import Count, Q, QuerySet

from campaigns import ledger
from campaigns.events import LeftOrReturned
from campaigns.models import Seat, State, Visibility
from campaigns.models.subjects import LIVING, OFF_THE_ROSTER, PARTY
from campaigns.text import by_name, fold
from characters.models import Character, HeldQuality
from houses.models import House, Position, Post
from rules.store import catalog_key, rulebook


def players_house(campaign: UUID) -> House | None:
    """The one with the most players' characters; failing that, the oldest that takes turns."""
    theirs = Q(members__player__isnull=False) & ~Q(members__state__in=OFF_THE_ROSTER)
    known = House.objects.filter(
        campaign=campaign, state=State.APPROVED, visibility=Visibility.OPEN
    )
    counted = known.annotate(played=Count("members", filter=theirs))
    likely = counted.filter(Q(played__gt=0) | Q(is_active=True))
    return likely.order_by("-played", "created_at").first()


def without_a_house(campaign: UUID) -> list[Character]:
    """The players' characters in play who have none, as when they were made before it."""
    found = Character.objects.filter(PARTY, campaign=campaign, state=State.APPROVED, house=None)
    return by_name(found)


def named_head(character: Character) -> Position | None:
    """Whoever the household names as Head of the character's house, if that is someone else."""
    if not character.house_id:
        return None
    lord = Position.objects.filter(house=character.house_id, post=Post.LORD).first()
    if (
        not lord
        or lord.character_id == character.pk
        or fold(lord.person.name) == fold(character.name)
    ):
        return None
    return lord


def named_successor(character: Character) -> Position | None:
    """A former Head who returns to play does not unseat the Head who was named since."""
    if character.is_head or not (lord := named_head(character)):
        return None
    return lord if character.events.filter(kind=LeftOrReturned.kind).exists() else None


def settle_head(house_id: UUID | None, by: Seat) -> None:
    """Call once the change is saved. A sitting Head keeps the post against a second claim."""
    if not house_id:
        return
    holders = head_benefits(by).values("character")
    claims = list(Character.objects.filter(house=house_id, pk__in=holders, state__in=LIVING))
    free = (each for each in claims if each.in_play and not named_successor(each))
    head = next((each for each in claims if each.is_head), None) or next(free, None)
    unseat_all_but(head.pk if head else None, house_id, by)
    if head and not head.is_head:
        rely_on_claim(head, by)
        ledger.put(head, "is_head", True, by=by)
    # Without whoever keeps them out of it, a claimant would have had the post.
    for waiting in (each for each in claims if each.in_play and each != head):
        if head:
            ledger.relies_on(head, "is_head", by=by)
        elif lord := named_successor(waiting):
            ledger.relies_on(lord, "post", by=by)


def unseat_all_but(head: UUID | None, house_id: UUID, by: Seat) -> None:
    for former in Character.objects.filter(house=house_id, is_head=True):
        if former.pk != head:
            ledger.put(former, "is_head", False, by=by)


def rely_on_claim(head: Character, by: Seat) -> None:
    """So that no undo leaves a Head who is out of play, of another house or without the benefit."""
    ledger.relies_on(head, "state", "house", by=by)
    for benefit in head_benefits(by).filter(character=head):
        ledger.relies_on(benefit, "entry", by=by)


def head_benefits(by: Seat) -> QuerySet[HeldQuality]:
    heads = (each for each in rulebook(by.campaign).benefits.values() if each.station == "head")
    keys = [catalog_key(by.campaign, "qualities", each.slug) for each in heads]
    return HeldQuality.objects.filter(entry__in=keys)
