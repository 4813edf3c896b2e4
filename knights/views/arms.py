from uuid import UUID

from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import own_subject
from campaigns.views.decorators import action
from houses.forms.house import ArmsForm
from knights.models import Knight
from knights.services.arms import set_arms
from rules.heraldry import Arms


@action
def save(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    set_arms(own_subject(Knight, seat, pk), Arms(**valid(ArmsForm, request)), by=seat)
