"""Which of a family's events may be retold, in a recap or a chat."""

from uuid import UUID

from django.db.models import Q

from families.events import FamilyEvent
from families.models import Person


def names_someone_hidden(campaign: UUID) -> Q:
    """A filter for events. Someone may have been hidden since."""
    hidden = Person.objects.filter(campaign=campaign, is_hidden=True).values_list("pk", flat=True)
    kinds = [each.kind for each in FamilyEvent.__subclasses__()]
    return Q(kind__in=kinds, details__people__has_any_keys=[str(pk) for pk in hidden])
