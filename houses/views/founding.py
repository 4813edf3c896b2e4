"""The house builder."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from campaigns.builder import Step, builder_frame, report_for, show_report
from campaigns.forms import valid
from campaigns.models import Seat
from campaigns.permissions import acting_for, narrator_only, own_subject, seen_subject
from campaigns.services.cast import starts_hidden
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from houses.duplicate_names import namesakes
from houses.forms import founding as forms
from houses.models import House
from houses.pages import heraldry, holdings
from houses.pages.house import overview
from houses.services import entering_play, finishing, founding
from rules.sifrp.houses.founding import die_key
from rules.store import rulebook

STEPS = (
    Step("realm", "Realm", can_finish=True),
    Step("resources", "Resources", can_finish=True),
    Step("history", "History", can_finish=True),
    Step("holdings", "Holdings", can_finish=True),
    Step("arms", "Arms", can_finish=True),
    Step("finish", "Review"),
)


@action
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    given = valid(forms.BeginForm, request)
    if given["is_hidden"]:
        narrator_only(seat)
    is_hidden = starts_hidden(seat, is_shared=True, chosen=given["is_hidden"])
    house = founding.begin(given["name"], is_hidden=is_hidden, by=seat)
    return go_to(request, reverse("house-builder", args=[seat.campaign_id, house.pk, "realm"]))


@page
def step(request: HttpRequest, seat: Seat, pk: UUID, slug: str) -> HttpResponse:
    house = seen_subject(House.objects.prefetch_related("holdings"), seat, pk)
    book = rulebook(seat.campaign)
    if not house.is_draft:
        return go_to(request, house.get_absolute_url())
    founding.follow(house)
    context = overview(house, book)
    if slug in ("realm", "finish"):
        context["namesakes"] = namesakes(house, for_narrator=seat.is_narrator)
    elif slug == "resources":
        asked = context["founding"].questions
        players = founding.players_of(house)
        context["dice"] = [(each, asked.get(die_key(each.pk))) for each in players]
    elif slug == "holdings":
        context |= holdings.context(house, seat, book)
    elif slug == "arms":
        context |= heraldry.context(house, request.GET)
    context |= builder_frame(house, STEPS, slug, entering_play.problems(house, book))
    context |= {"finish": "founding-finish", "report": report_for(request, house, slug)}
    return render(request, f"houses/founding/{slug}.html", context)


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    house, slug = own_subject(House, seat, pk), valid(forms.FinishForm, request)["step"] or ""
    report = finishing.finish(house, slug, by=seat)
    return show_report(request, house, slug or STEPS[-1].slug, report)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = own_subject(House, seat, pk), valid(forms.QuestionForm, request)
    founding.roll(house, given["question"].split(), by=seat)


@action
def choose(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = own_subject(House, seat, pk)
    answers = valid(forms.AnswersForm, request, founding=house.origins(rulebook(seat.campaign)))
    founding.choose(house, answers, by=seat)


@action
def another_roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = own_subject(House, seat, pk), valid(forms.QuestionForm, request)
    founding.another_roll(house, given["question"], by=seat)


@action
def die(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = own_subject(House, seat, pk)
    given = valid(forms.DieForm, request, book=rulebook(seat.campaign))
    player = acting_for(seat, given["player"])
    founding.add_die(house, player, given["resource"], given["face"], by=seat)


@action
def pick(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house = own_subject(House, seat, pk)
    given = valid(forms.PicksForm, request, book=rulebook(seat.campaign))
    founding.pick(house, given["question"], given["resources"], by=seat)


@action
def tell(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    house, given = own_subject(House, seat, pk), valid(forms.TellingForm, request)
    founding.tell(house, given["field"], given["text"], seen=given["seen"], by=seat)
