"""Called rolls: the Narrator's part of the page, and the players' banner."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import kinds
from campaigns.forms import valid
from campaigns.forms.narrator_page import CallForm
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.services import calls
from campaigns.text import by_name
from campaigns.views.decorators import action


def narrator_section(seat: Seat) -> dict[str, Any]:
    call_rules = kinds.CALL_RULES[seat.campaign.game]
    return {
        "call_rules": call_rules,
        "callable_tests": call_rules.tests(seat),
        "called_on": by_name(calls.party(seat)),
        "open_calls": calls.gather(seat.campaign.calls.all()),
    }


def banner(seat: Seat) -> dict[str, Any]:
    owed = [] if seat.is_narrator else calls.owed_by(seat)
    # A call's terms never change, so its id stands for them.
    in_brief = [(progress.call.pk, who.pk, who.name) for progress, who in owed]
    return {"owed_rolls": owed, "owed_in_brief": in_brief}


@action
def call_for(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(CallForm, request, seat=seat)
    calls.call_for(**given | {"subjects": list(given["subjects"])}, by=seat)


@action
def close(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    calls.close(get_object_or_404(seat.campaign.calls, pk=pk), by=seat)
