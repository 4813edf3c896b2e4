"""Which of a family's events may be retold, in a recap or a chat."""

import re
from collections.abc import Callable
from uuid import UUID

from django.db.models import Q

from campaigns.models import Event, Visibility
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
    people = list(
        Person.objects.filter(campaign=event.campaign_id).values_list("name", "is_hidden")
    )
    members = Character.objects.filter(house=event.subject_id).only("name", "visibility")
    members = members if event.subject_id else members.none()
    known = {name for name, is_hidden in people if not is_hidden} | {str(event.subject)}
    known |= {each.name for each in members if each.is_known}
    hidden = {name for name, _ in people} - known
    hidden |= {each.name for each in members if not each.is_known}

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
