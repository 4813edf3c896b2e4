from django.urls import path

from tourneys.setup import pages, views

urlpatterns = [
    path("", pages.index, name="tourneys"),
    path("new/", views.hold, name="tourney-hold"),
    path("<uuid:pk>/", pages.tourney, name="tourney"),
    path("<uuid:pk>/announce/", views.announce, name="tourney-announce"),
    path("<uuid:pk>/change/", views.change, name="tourney-change"),
    path("<uuid:pk>/end/", views.end, {"game": "sifrp"}, name="tourney-end"),
    path("<uuid:pk>/delete/", views.delete, name="tourney-delete"),
    path("<uuid:pk>/invite/", views.invite, {"game": "sifrp"}, name="tourney-invite"),
    path("<uuid:pk>/events/", views.add_contest, name="tourney-add-contest"),
    path("events/<uuid:pk>/", pages.contest, name="tourney-contest"),
    path("events/<uuid:pk>/change/", views.change_contest, name="tourney-change-contest"),
    path("events/<uuid:pk>/remove/", views.remove_contest, name="tourney-remove-contest"),
    path("events/<uuid:pk>/call-off/", views.call_off, name="tourney-call-off"),
    path("events/<uuid:pk>/fill/", views.fill, name="tourney-fill"),
    path("events/<uuid:pk>/enter/", views.enter, name="tourney-enter"),
    path("contestants/<uuid:pk>/withdraw/", views.withdraw, name="tourney-withdraw"),
    path("entrants/<uuid:pk>/keep/", views.keep, name="tourney-keep"),
]
