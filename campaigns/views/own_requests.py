"""Where sending a sheet for approval leads."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from campaigns.models import Request, Seat
from campaigns.services.own_requests import grant_own
from campaigns.views.responses import go_to
from campaigns.words import counted

MOST_NAMED = 3


def after_sending(request: HttpRequest, asked: Request, seat: Seat) -> HttpResponse:
    """A Narrator's sheet enters play and opens. One that must wait opens its request."""
    is_entered = bool(asked.subject.entry)
    grant_own(asked, by=seat)
    if asked.is_waiting:
        return go_to(request, asked.get_absolute_url())
    subject = asked.subject
    said = [f"{subject} is in play{', hidden from the players' * (not subject.is_known)}."]
    if is_entered and (waived := list(subject.waivers.values_list("rule", flat=True))):
        said += [f"The sheet breaks {counted(len(waived), 'rule')}, now waived:"]
        said += waived[:MOST_NAMED]
    messages.success(request, " ".join(said))
    return go_to(request, subject.get_absolute_url())
