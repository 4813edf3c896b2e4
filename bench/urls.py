from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from config import urls
from dice.core import odds
from rules.sifrp.houses import forecast


def baseline(request: HttpRequest) -> HttpResponse:
    """The frame of every page, with no campaign and nothing in it."""
    return render(request, "page.html")


def forget_odds(request: HttpRequest) -> HttpResponse:
    for module in (odds, forecast):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
    return HttpResponse()


urlpatterns = [*urls.urlpatterns, path("baseline/", baseline), path("forget-odds/", forget_odds)]
