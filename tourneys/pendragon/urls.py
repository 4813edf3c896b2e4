from django.urls import path

from tourneys.pendragon import views

urlpatterns = [
    path("friendly/", views.start_friendly, name="knights-joust-friendly"),
    path("<uuid:pk>/last-awards/", views.end, name="knights-tourney-end"),
    path("jousts/<uuid:pk>/draw/", views.draw, name="knights-joust-draw"),
    path("jousts/<uuid:pk>/ride/", views.ride_together, name="knights-joust-ride"),
    path("bouts/<uuid:pk>/pass/", views.ride, name="knights-bout-ride"),
    path("bouts/<uuid:pk>/give-up/", views.give_up, name="knights-bout-yield"),
    path("bouts/<uuid:pk>/name-winner/", views.name_winner, name="knights-bout-winner"),
    path("melees/<uuid:pk>/start/", views.start_melee, name="knights-melee-start"),
    path("melees/<uuid:pk>/end-round/", views.end_round, name="knights-melee-end-round"),
    path("pairs/<uuid:pk>/fight/", views.fight, name="knights-melee-fight"),
]
