"""A character's Cohort and Animal Cohort, or the one whom they serve, on their sheet."""

from typing import Any

from django.db.models import Q

from campaigns.models import Seat, State, is_listed, known_to
from campaigns.models.subjects import LIVING
from characters.models import Character
from rules.sifrp.character.cohorts import animal_for, brings_cohort
from rules.sifrp.character.growth import has_companion
from rules.store import rulebook


def bonds(character: Character, seat: Seat) -> dict[str, Any]:
    """For characters/cohorts.html, as far as this seat may know them."""
    book, held = rulebook(seat.campaign), character.qualities.all()
    rows = [row for row in held if brings_cohort(book.qualities[row.slug])]
    of_animals = [row for row in held if has_companion(book.qualities[row.slug])]
    if not (rows or of_animals or character.serves_id):
        return {}
    known = Character.objects.filter(known_to(seat), is_listed()).exclude(pk=character.pk)
    serving = {each.serves_id: each for each in known.filter(serves__in=[*rows, *of_animals])}
    is_free = Q(serves=None, state__in=LIVING)
    return {
        "leader": character.serves_id and known.filter(qualities=character.serves_id).first(),
        "cohorts": [(row, serving.get(row.pk)) for row in rows],
        "could_serve": known.filter(is_free | Q(serves__in=rows), beast=""),
        "animals": [(row, serving.get(row.pk), animal_for(row.choice, book)) for row in of_animals],
        "free_beasts": known.filter(serves=None, state=State.APPROVED).exclude(beast=""),
    }
