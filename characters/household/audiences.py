"""Who may read an event that names more than one subject."""

from campaigns.models import Audience, Subject


def audience(*named: Subject | None) -> str:
    """For an event that names others besides its own subject, and has none of their numbers."""
    return Audience.SECRET if any(each and not each.is_known for each in named) else Audience.PUBLIC


def audience_of_numbers(subject: Subject) -> str:
    """For an event that tells of another subject's numbers."""
    return Audience.PUBLIC if subject.is_open else Audience.SECRET
