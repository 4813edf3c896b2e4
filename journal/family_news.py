"""Which of a family's events may be retold, in a recap or a chat."""

from uuid import UUID

from django.db.models import Q

from families.events import FamilyEvent
from families.models import Person


def of_a_family() -> Q:
    """A filter for events. None of these has a sheet's numbers."""
    return Q(kind__in=[each.kind for each in FamilyEvent.__subclasses__()])


def names_someone_hidden(campaign: UUID) -> Q:
    """A filter for events. Someone may have been hidden since."""
    hidden = Person.objects.filter(campaign=campaign, is_hidden=True).values_list("pk", flat=True)
    return of_a_family() & Q(details__people__has_any_keys=[str(pk) for pk in hidden])
