from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from campaigns.live.handover import EVENTS, event_stream
from campaigns.models import Seat
from journal.sessions.reading import last_number
from journal.title.stream import END, titles_for


@login_not_required  # A browser that is signed out is told to stop asking.
@require_safe
def stream(request: HttpRequest) -> HttpResponseBase:
    request.is_unattended = True  # type: ignore[attr-defined]
    asked = request.GET.getlist("campaign")
    own = Seat.objects.taken().filter(account=request.user.pk).select_related("campaign")
    places = {e: last_number(e.campaign_id) for e in own if str(e.campaign_id) in asked}
    if not places:
        return HttpResponse(END, content_type=EVENTS)
    return event_stream(request, titles_for(places, request.session.session_key))
