"""The character builder."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.builder import builder_frame, report_for, show_report
from campaigns.forms import VersionedTextForm, valid
from campaigns.models import Seat
from campaigns.permissions import own_subject, seen_subject
from campaigns.problems import Refusal
from campaigns.views.decorators import action, page
from campaigns.views.responses import go_to
from characters.forms import builder as forms
from characters.models import Character
from characters.pages.builder import STEPS, BuilderPage
from characters.services.builder import creation_rolls, editing, finishing, quick, starting_gear
from characters.services.gear import items
from characters.services.growth import qualities
from characters.services.play import texts
from characters.validation import CharacterValidation
from dice.real import dice_for
from houses.models import House
from rules.store import rulebook


@page
def step(request: HttpRequest, seat: Seat, pk: UUID, slug: str) -> HttpResponse:
    character = own_subject(Character.with_sheets(), seat, pk)
    if not character.is_draft:
        return go_to(request, character.get_absolute_url())
    validation = CharacterValidation(character, rulebook(seat.campaign))
    context = builder_frame(character, STEPS, slug, validation.problems)
    context |= {"character": character, "page": BuilderPage(validation), "book": validation.book}
    if not character.was_brought_in:
        context |= {"finish": "draft-finish", "report": report_for(request, character, slug)}
    return render(request, f"characters/builder/{slug}.html", context)


@action
def finish(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    given = valid(forms.FinishForm, request, book=rulebook(seat.campaign))
    report = finishing.finish(character, **given, by=seat)
    return show_report(request, character, given["step"] or STEPS[-1].slug, report)


@action
def start_again(request: HttpRequest, seat: Seat, pk: UUID) -> HttpResponse:
    character = own_subject(Character, seat, pk)
    given = valid(forms.ArchetypeForm, request, book=rulebook(seat.campaign))
    report = quick.start_again(character, given["archetype"], by=seat)
    return show_report(request, character, STEPS[-1].slug, report)


@action
def house(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.HouseForm, request)
    chosen = given["house"] and seen_subject(House, seat, given["house"])
    editing.set_house(character, chosen, of_birth=given["of_birth"], by=seat)


@action
def age(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.AgeForm, request, book=rulebook(seat.campaign))
    editing.set_age(character, given["age"], by=seat)


@action
def sex(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    editing.set_sex(character, valid(forms.SexForm, request)["sex"] or "", by=seat)


@action
def concept(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.ConceptForm, request)
    if given["remove"]:
        editing.remove_from_concept(character, given["part"], given["remove"], by=seat)
    elif line := given["pick"] or given["text"]:
        editing.add_to_concept(character, given["part"], line, by=seat)
    else:
        raise Refusal(f"Write the {given['part']} first, or choose or roll one.")


@action
def text(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    texts.write(own_subject(Character, seat, pk), **valid(VersionedTextForm, request), by=seat)


@action
def roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.TableForm, request)
    with dice_for(request, seat) as dice:
        creation_rolls.roll_table(character, **given, by=seat, dice=dice)


@action
def another_roll(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.TableForm, request)
    creation_rolls.another_roll(character, **given, by=seat)


@action
def rank(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.RankForm, request, book=rulebook(seat.campaign))
    editing.set_rank(character, given["test"], given["rank"], by=seat)


@action
def language(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.LanguageForm, request)
    change = editing.set_language if "set" in request.POST else editing.learn_language
    change(character, **given, by=seat)


@action
def take(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.QualityForm, request, book=rulebook(seat.campaign))
    editing.take_quality(character, **given, by=seat)


@action
def drop(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.RowForm, request)
    editing.drop_quality(character, given["row"], by=seat)


@action
def goal(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.GoalForm, request, book=rulebook(seat.campaign))
    qualities.pin_goal(character, **given, by=seat)


@action
def buy(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character = own_subject(Character, seat, pk)
    given = valid(forms.BuyForm, request, book=rulebook(seat.campaign))
    starting_gear.buy(character, **given, by=seat)


@action
def put_back(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.RowForm, request)
    starting_gear.put_back(character, given["row"], by=seat)


@action
def place(request: HttpRequest, seat: Seat, pk: UUID) -> None:
    character, given = own_subject(Character, seat, pk), valid(forms.PlaceForm, request)
    items.move(character, given["row"], given["place"], by=seat)
