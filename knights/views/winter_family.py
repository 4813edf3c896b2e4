from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.views.decorators import action
from knights.forms.winter import NoteForm
from knights.services.winter import family
from knights.views.winter import due_step


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    family.finish(due_step(request, seat, pk, "family"), **valid(NoteForm, request))
