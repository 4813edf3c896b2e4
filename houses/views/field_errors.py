"""Showing a refusal at its field. The page comes again, and the browser keeps what was typed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest, HttpResponse

from campaigns.models import Seat
from campaigns.views.entry import Invalid
from campaigns.views.responses import shown_again
from houses.refusals import BadChoice


@contextmanager
def errors_at_fields(request: HttpRequest, seat: Seat) -> Iterator[None]:
    """For an action under `showing_messages`. Its form has `houses/field_error.html`."""
    try:
        yield
    except BadChoice as refusal:
        vars(request).update(bad_choice=refusal, bad_form=request.POST.get("form"))
        page = shown_again(request, seat)
        # The field may be gone, as when someone else has removed that person.
        if not isinstance(page, HttpResponse) or b'class="flag whole"' not in page.content:
            raise
        page.status_code = 422
        raise Invalid(page) from None
