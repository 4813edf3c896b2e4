"""A character's Cohort, or the one whom they serve, on their sheet."""

from typing import Any

from django.db.models import Q

from campaigns.models import Seat, is_listed, known_to
from characters.models import Character
from characters.services.growth import cohorts
from rules.sifrp.character.cohorts import brings_cohort
from rules.store import rulebook


def bonds(character: Character, seat: Seat) -> dict[str, Any]:
    """For characters/cohorts.html, as far as this seat may know them."""
    book = rulebook(seat.campaign)
    rows = [row for row in character.qualities.all() if brings_cohort(book.qualities[row.slug])]
    if not (rows or character.serves_id):
        return {}
    known = Character.objects.filter(known_to(seat), is_listed()).exclude(pk=character.pk)
    serving = {each.serves_id: each for each in known.filter(serves__in=rows)}
    return {
        "leader": character.serves_id and known.filter(qualities=character.serves_id).first(),
        "cohorts": [(row, serving.get(row.pk)) for row in rows],
        "could_serve": known.filter(Q(serves=None, state__in=cohorts.LIVING) | Q(serves__in=rows)),
    }
