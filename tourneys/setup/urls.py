from django.urls import path

from tourneys.setup import pages

urlpatterns = [
    path("", pages.index, name="tourneys"),
    path("<uuid:pk>/", pages.tourney, name="tourney"),
    path("events/<uuid:pk>/", pages.contest, name="tourney-contest"),
]
