from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.models import Campaign, Role, Seat
from campaigns.permissions import account_of
from campaigns.problems import Refusal
from campaigns.text import alphabetical, fold
from config.deleting.services import delete_campaign


class ConfirmationForm(forms.Form):
    name = forms.CharField(
        label="Type the campaign's name to confirm",
        max_length=200,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign

    def clean_name(self) -> str:
        typed: str = self.cleaned_data["name"]
        if fold(typed).split() != fold(self.campaign.name).split():
            raise forms.ValidationError(f"The campaign's name is {self.campaign.name}.")
        return typed


@require_safe
def archived(request: HttpRequest) -> HttpResponse:
    _owner_only(request)
    campaigns = Campaign.objects.filter(is_archived=True)
    narrators = list(Seat.objects.taken().filter(campaign__in=campaigns, role=Role.NARRATOR))
    rows = [
        (each, [seat.name for seat in narrators if seat.campaign_id == each.pk])
        for each in sorted(campaigns, key=lambda each: alphabetical(each.name))
    ]
    return render(request, "hosting/archived.html", {"rows": rows})


@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    _owner_only(request)
    if request.method == "POST" and not Campaign.objects.filter(pk=pk).exists():
        messages.success(request, "The campaign is deleted.")  # By the first of two taps.
        return redirect("archived-campaigns")
    campaign = get_object_or_404(Campaign, pk=pk, is_archived=True)
    form = ConfirmationForm(request.POST if request.method == "POST" else None, campaign)
    if form.is_valid():
        try:
            backup = delete_campaign(pk)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"{campaign.name} is deleted. The backup is {backup.name}.")
            return redirect("archived-campaigns")
    return render(request, "hosting/delete.html", {"chosen": campaign, "form": form})


def _owner_only(request: HttpRequest) -> None:
    if not account_of(request).is_owner:
        raise PermissionDenied("Only the server's owner can delete a campaign.")
