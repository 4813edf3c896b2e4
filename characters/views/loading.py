"""Loading a character for a page, in a fixed number of queries."""

from django.db.models import Q, QuerySet

from campaigns.models import Seat, State, seen_by
from characters.models import Character
from characters.services.rolling import SETTINGS


def for_a_page() -> QuerySet[Character]:
    return Character.objects.select_related("house", "player__account")


def others_in_play(character: Character, seat: Seat) -> QuerySet[Character]:
    on_stage = [pk for setting in SETTINGS for pk in setting.opponents(character)]
    # Even the Narrator's roll for an open character is read by the players.
    nameable = seen_by(seat) if character.is_hidden else seen_by(seat) & Q(is_hidden=False)
    known = Character.objects.filter(nameable | Q(pk__in=on_stage), state=State.APPROVED)
    return known.exclude(pk=character.pk)
