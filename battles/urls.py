from django.urls import include, path

from battles import views

of_sifrp = [
    path("", include("battles.setup.urls")),
    path("", include("battles.grid.urls")),
    path("", include("battles.orders.urls")),
    path("", include("battles.people.urls")),
    path("", include("battles.siege.urls")),
    path("", include("battles.ending.urls")),
]

urlpatterns = [
    path("", views.index, name="battles"),
    path("", include(of_sifrp), {"game": "sifrp"}),
    path("pendragon/", include("battles.pendragon.urls"), {"game": "pendragon"}),
]
