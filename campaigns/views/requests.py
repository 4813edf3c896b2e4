"""Requests, approvals and waivers."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaigns import kinds, retry
from campaigns.forms import valid
from campaigns.forms.requests import AnswerForm, WaiverForm, WordForm
from campaigns.models import Request, Seat, Subject, Waiver, seen_by
from campaigns.permissions import acting_for, narrator_only, own_subject
from campaigns.services import approval, own_requests, requests, waivers
from campaigns.views.decorators import action, page
from campaigns.views.own_requests import after_sending
from campaigns.views.responses import go_to
from campaigns.waiting import can_answer, requests_seen_by, waiting_on, with_arms

ANSWERS_SHOWN = 10


@page
def show_all(request: HttpRequest, seat: Seat) -> HttpResponse:
    seen = requests_seen_by(seat)
    yours = with_arms(waiting_on(seat))
    answered = seen.exclude(answer=Request.Answer.WAITING)
    if seat.is_narrator:  # Their own never waited.
        answered = answered.exclude(asked_by=seat, asks_party=False, answer=Request.Answer.GRANTED)
    others = (each for each in seen.filter(answer=Request.Answer.WAITING) if each not in yours)
    context: dict[str, object] = {
        "yours": yours,
        "others": with_arms(others),
        "answered": with_arms(answered.reverse()[:ANSWERS_SHOWN]),
    }
    if not seat.is_narrator:  # The rolls that the Narrator asks for, which elsewhere are banners.
        context |= kinds.sections(kinds.BANNERS, seat)
    return render(request, "campaigns/requests.html", context)


@page
def show_request(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    asked = get_object_or_404(requests_seen_by(seat), pk=pk)
    context = {"asked": asked, "subject": asked.subject, "party": requests.party(asked)}
    if asked.subject.is_shared:
        context["bearer"] = asked.subject.in_full()
    if asked.is_waiting:
        context["edit_page"] = kinds.REQUESTS[asked.kind].edit_page
        context["can_answer"] = can_answer(seat, pk)
    if asked.kind == approval.KIND:
        context["waived"] = asked.subject.waivers.all()
    if asked.is_waiting and asked.kind == approval.KIND:
        review = approval.review(asked.subject)
        template = kinds.SUBJECTS[asked.subject.kind].review_template
        template = "entry/review.html" if asked.subject.entry else template
        context |= {"review": review, "review_template": template, **review.context}
    return render(request, "campaigns/request.html", context)


@action
def answer(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    if not can_answer(seat, pk):
        narrator_only(seat)
    asked = get_object_or_404(requests_seen_by(seat), pk=pk)
    given = valid(AnswerForm, request)
    outcome = ""
    if given.pop("answer") == "grant":
        requests.grant(asked, by=seat, **given)
        if asked.kind == waivers.KIND:
            outcome = retry.make_as_asked(request, asked, seat)
    else:
        requests.refuse(asked, given["reply"], by=seat)
    messages.success(request, f"{asked.outcome} {outcome}".strip())
    return go_to(request, reverse("requests", args=[seat.campaign_id]))


@action
def withdraw(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    asked = get_object_or_404(Request, seen_by(seat, "subject__"), pk=pk)
    if not asked.can_be_withdrawn_by(seat):
        raise PermissionDenied("You cannot withdraw someone else's request.")
    requests.withdraw(asked, by=seat)


@action
def give_word(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    asked = get_object_or_404(requests_seen_by(seat), pk=pk)
    given = valid(WordForm, request)
    player = acting_for(seat, given["player"])
    requests.give_word(asked, player, agrees=given["agrees"], by=seat)
    own_requests.grant_once_agreed(asked)


@action
def submit(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = own_subject(Subject, seat, pk)
    asked = approval.submit(subject, by=seat)
    if seat.is_narrator:
        return after_sending(request, asked, seat)
    return go_to(request, subject.get_absolute_url())


@action
def abandon(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    subject = own_subject(Subject, seat, pk)
    if subject.is_shared:
        narrator_only(seat)  # No one player throws away the whole group's work.
    approval.abandon(subject, by=seat)
    return go_to(request, seat.campaign.get_absolute_url())


@action
def waive(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    """The Narrator waives the rule; a player asks for that."""
    subject = own_subject(Subject, seat, pk)
    given = valid(WaiverForm, request)
    problem = waivers.unseal(subject, given["rule"])
    change = retry.unseal(subject, given["change"]) if given["change"] else None
    if seat.is_narrator:
        granted = waivers.waive(subject, problem, given["reason"], by=seat)
        outcome = retry.make_as_asked(request, granted, seat) if granted else ""
        is_as_asked = granted and granted.details_as(waivers.WaiverAsked).change == change
        if change and not is_as_asked:
            outcome = retry.make(request, change, seat)
        messages.success(request, f"The rule is waived. {outcome}".strip())
    else:
        waivers.ask_for_waiver(subject, problem, given["reason"], change=change, by=seat)
        messages.success(request, "Your request is sent to the Narrator.")


@action
def revoke_waiver(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    narrator_only(seat)
    waiver = get_object_or_404(Waiver, subject__campaign=seat.campaign, pk=pk)
    waivers.revoke_waiver(waiver, by=seat)
