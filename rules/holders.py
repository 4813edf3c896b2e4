"""Who has a catalog entry, found by following the foreign keys that point at it."""

from collections.abc import Iterator

from django.db.models import ForeignKey, ManyToOneRel, Model, Q, QuerySet

from campaigns.models import Change, ChangeType, Event, Subject
from rules.models import CatalogEntry


def holders_of(key: str) -> QuerySet[Subject]:
    """In every campaign."""
    holds = Q(pk__in=())
    for link in CatalogEntry._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel):
            model = link.field.model
            if path := next(_paths_to_subject(model), None):
                rows = model._default_manager.filter(**{link.field.name: key})
                holds |= Q(pk__in=rows.values(path))
    return Subject.objects.filter(holds)


def removals_of(key: str) -> QuerySet[Change]:
    """The changes that would give someone the entry again if they were undone."""
    changes = Change.objects.in_force().filter(links__contains=[key])
    removals = changes.exclude(type=ChangeType.ROW, before__isnull=True)
    undoable = Event.objects.filter(action__in=removals.values("action"), can_be_undone=True)
    return removals.filter(action__in=undoable.values("action"))


def _paths_to_subject(model: type[Model]) -> Iterator[str]:
    """Lookups from a row to whoever owns it, such as `holding__house__pk`."""
    if issubclass(model, Subject):
        yield "pk"
        return
    for field in model._meta.fields:
        if isinstance(field, ForeignKey) and not field.null:
            owner = field.related_model
            assert isinstance(owner, type)
            yield from (f"{field.name}__{path}" for path in _paths_to_subject(owner))
