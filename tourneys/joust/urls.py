from django.urls import path

from tourneys.joust import views

urlpatterns = [
    path("events/<uuid:pk>/draw/", views.draw, name="joust-draw"),
    path("events/<uuid:pk>/joust-settings/", views.settings, name="joust-settings"),
    path("events/<uuid:pk>/ride/", views.ride_together, name="joust-ride"),
    path("bouts/<uuid:pk>/stance/", views.stance, name="bout-stance"),
    path("bouts/<uuid:pk>/roll/", views.roll, name="bout-roll"),
    path("bouts/<uuid:pk>/change/", views.change, name="bout-change"),
    path("bouts/<uuid:pk>/harm/", views.harm, name="bout-harm"),
    path("bouts/<uuid:pk>/yield/", views.give_up, name="bout-yield"),
    path("bouts/<uuid:pk>/winner/", views.name_winner, name="bout-winner"),
    path("bouts/<uuid:pk>/ride/", views.ride, name="bout-ride"),
    path("bouts/<uuid:pk>/on-foot/", views.fight_on_foot, name="bout-on-foot"),
    path("bouts/<uuid:pk>/fate/", views.fate, name="bout-fate"),
]
