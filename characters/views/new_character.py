"""A new draft: quick, from an archetype, or blank."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.builder import new_draft
from campaigns.models import Seat
from campaigns.views.decorators import page


@page
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = new_draft(request, "character", "character-begin")
    return render(request, "characters/builder/new.html", context)
