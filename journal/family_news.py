"""Which of a family's events may be retold, in a recap or a chat."""

import re
from collections.abc import Callable, Mapping
from uuid import UUID

from django.db.models import Q

from campaigns.models import Change, Event, Visibility
from characters.events.family import AllianceEnded, Allied
from characters.models import Character
from families.events import FamilyEvent
from families.models import Person


def of_a_family() -> Q:
    """A filter for events. None of these has a sheet's numbers."""
    return Q(kind__in=[each.kind for each in FamilyEvent.__subclasses__()])


def names_someone_hidden(campaign: UUID) -> Q:
    """A filter for events. Someone may have been hidden since."""
    hidden = Person.objects.filter(campaign=campaign, is_hidden=True).values_list("pk", flat=True)
    named = Q(details__people__has_any_keys=[str(pk) for pk in hidden])
    of_an_alliance = Q(kind__in=[Allied.kind, AllianceEnded.kind])
    has_hidden_ally = of_an_alliance & Q(target__visibility=Visibility.HIDDEN)
    return ((of_a_family() | of_an_alliance) & named) | has_hidden_ally


def without_hidden_people(event: Event) -> Callable[[str], str]:
    """For its words: puts `someone` for each person or member of its house who is hidden by now."""
    people = Person.objects.filter(campaign=event.campaign_id)
    everyone = list(people.values_list("pk", "name", "is_hidden"))
    if event.subject_id:
        members = Character.objects.filter(house=event.subject_id).only("name", "visibility")
        everyone += [(each.pk, each.name, not each.is_known) for each in members]
    known = {name for _, name, is_hidden in everyone if not is_hidden} | {str(event.subject)}
    hidden = _all_names({pk: name for pk, name, is_hidden in everyone if is_hidden}) - known

    def written(found: re.Match[str]) -> str:
        if found[0] not in hidden:
            return found[0]
        return "Someone" if found.string[: found.start()][-2:] in ("", ". ") else "someone"

    def retold(text: str) -> str:
        # The longest first, so that Guard 2 is not taken for Guard.
        names = sorted((each for each in known | hidden if each in text), key=len, reverse=True)
        either = "|".join(map(re.escape, names))
        return re.sub(rf"(?<!\w)({either})(?!\w)", written, text) if names else text

    return retold


def _all_names(present: Mapping[UUID, str]) -> set[str]:
    """Former names too, since an event keeps those that it was written with."""
    renamings = Change.objects.filter(row_id__in=[str(pk) for pk in present], key="name")
    former = (name for pair in renamings.values_list("before", "after") for name in pair if name)
    return {*present.values(), *former}
