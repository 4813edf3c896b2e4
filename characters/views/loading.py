"""Loading a character for a page, in a fixed number of queries."""

from django.db.models import QuerySet

from campaigns.models import Seat, State
from characters.models import Character


def for_a_page() -> QuerySet[Character]:
    return Character.objects.select_related(
        "house", "birth_house", "player__account"
    ).prefetch_related("qualities", "items", "adjustments", "waivers")


def others_in_play(character: Character, seat: Seat) -> QuerySet[Character]:
    in_play = Character.objects.filter(campaign=seat.campaign_id, state=State.APPROVED)
    return in_play.exclude(pk=character.pk)
