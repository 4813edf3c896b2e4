from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import narrator_only
from campaigns.views.decorators import action
from journal.discord import addresses, services
from journal.discord.kinds import CHOICES, EVENTS, TURNS
from journal.models import Webhook

LONGEST_ADDRESS = 500


class ChoicesForm(forms.Form):
    kinds = forms.MultipleChoiceField(
        label="What to post", choices=[(each, each) for each in EVENTS], required=False
    )


class ConnectForm(ChoicesForm):
    address = forms.CharField(label="Webhook address", max_length=LONGEST_ADDRESS)


def settings_section(seat: Seat) -> dict[str, Any]:
    """The template is never given the address."""
    hook = Webhook.objects.filter(campaign=seat.campaign_id).first()
    choices = [
        (each, hook.after(each.key) is not None if hook else each.key != TURNS)
        for each in CHOICES[seat.campaign.game]
    ]
    if hook:
        hook.address = addresses.in_brief(hook.address)
    return {"webhook": hook, "webhook_choices": choices}


def stopped_section(seat: Seat) -> dict[str, Any]:
    if not seat.is_narrator:
        return {}
    stopped = Webhook.objects.filter(campaign=seat.campaign_id, is_stopped=True)
    return {"webhook_failure": stopped.values_list("failure", flat=True).first()}


@action
def connect(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    given = valid(ConnectForm, request)
    services.connect(given["address"], given["kinds"], by=seat)
    messages.success(request, "The address is saved. Send a test message to check it.")


@action
def choose(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    services.choose(valid(ChoicesForm, request)["kinds"], by=seat)
    messages.success(request, "Saved.")


@action
def send_test(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    services.ask_for_a_test(by=seat)


@action
def remove(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    services.remove(by=seat)
    messages.success(request, "Discord is disconnected, and the address is deleted.")
