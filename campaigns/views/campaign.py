"""The group: invitations, roles, who plays whom, and new names."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns.forms import NameForm, valid
from campaigns.forms.campaign import BeginForm, InvitationForm, PlayerForm, RoleForm
from campaigns.models import Invitation, Seat, Subject
from campaigns.models.subjects import OFF_THE_ROSTER, PARTY, for_a_list
from campaigns.permissions import acting_for, narrator_only, own_subject, seat_at, seen_subject
from campaigns.problems import Refusal
from campaigns.services import renaming, seats
from campaigns.text import alphabetical, by_name
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from campaigns.web.links import shared_link


@page
def group(request: HttpRequest, seat: Seat) -> HttpResponse:
    invitations = Invitation.objects.valid().filter(campaign=seat.campaign)
    taken = seated(seat)
    played = seat.campaign.subjects.filter(PARTY).exclude(state__in=OFF_THE_ROSTER)
    party = by_name(for_a_list(played))
    context = {
        "members": [(each, [who for who in party if who.player_id == each.pk]) for each in taken],
        "is_only_narrator": sum(each.is_narrator for each in taken) == 1,
        "invitations": [
            (each, shared_link(request, each.get_absolute_url()))
            for each in (invitations if seat.is_narrator else [])
        ],
    }
    return render(request, "campaigns/group.html", context)


@action
def invite(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    seats.invite(valid(InvitationForm, request)["days"], by=seat)


@action
def revoke(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    seats.revoke(get_object_or_404(seat.campaign.invitations, pk=pk))


@action
def change_role(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    seats.change_role(seat_at(seat, pk), valid(RoleForm, request)["role"], by=seat)


@action
def remove_seat(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse | None:
    narrator_only(seat)
    seats.remove_seat(seat_at(seat, pk), by=seat)
    if pk == seat.pk:
        return go_to(request, reverse("home"))
    messages.success(request, "Removed from the campaign. Open invitation links no longer work.")
    return None


@action
def hand_over(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    subject = seen_subject(Subject, seat, pk)
    if subject.is_shared:
        raise Refusal(f"{subject} belongs to the whole group, so no one player can have it.")
    player = valid(PlayerForm, request)["player"]
    seats.hand_over(subject, player and seat_at(seat, player), by=seat)


@action
def rename_subject(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    subject = own_subject(Subject, seat, pk)
    renaming.rename_subject(subject, valid(NameForm, request)["name"], by=seat)


@action
def rename_campaign(request: HttpRequest, seat: Seat) -> None:
    narrator_only(seat)
    renaming.rename_campaign(valid(NameForm, request)["name"], by=seat)


@action
def leave(request: HttpRequest, seat: Seat) -> HttpResponse:
    seats.leave(seat)
    messages.success(request, f"You have left {seat.campaign.name}.")
    return go_to(request, reverse("home"))


def name_and_player(request: HttpRequest, seat: Seat) -> tuple[str, Seat | None]:
    """For a new draft. Only the Narrator can create one for someone else."""
    given = valid(BeginForm, request)
    player = acting_for(seat, given["player"])
    return given["name"], None if player.is_narrator else player


def seated(seat: Seat) -> list[Seat]:
    """Narrators first, and then the players, each by name."""
    taken = Seat.objects.taken().filter(campaign=seat.campaign)
    return sorted(taken, key=lambda each: (not each.is_narrator, alphabetical(each)))
