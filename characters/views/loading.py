"""Loading a character for a page, in a fixed number of queries."""

from django.db.models import QuerySet

from characters.models import Character


def for_a_page() -> QuerySet[Character]:
    return Character.objects.select_related(
        "house", "birth_house", "player__account"
    ).prefetch_related("qualities", "items", "adjustments", "waivers")
