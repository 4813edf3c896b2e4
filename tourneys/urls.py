from django.urls import include, path

from tourneys.bracket import views as bracket

SIFRP = {"game": "sifrp"}

urlpatterns = [
    path("", include("tourneys.setup.urls")),
    path("", include("tourneys.rewards.urls")),
    path("bouts/<uuid:pk>/", bracket.bout, name="bout"),
    path("", include("tourneys.joust.urls"), SIFRP),
    path("", include("tourneys.melee.urls"), SIFRP),
    path("", include("tourneys.archery.urls"), SIFRP),
    path("", include("tourneys.pendragon.urls"), {"game": "pendragon"}),
]
