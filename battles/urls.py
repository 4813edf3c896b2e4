from django.urls import include, path

urlpatterns = [
    path("", include("battles.setup.urls")),
    path("", include("battles.grid.urls")),
    path("", include("battles.orders.urls")),
    path("", include("battles.people.urls")),
    path("", include("battles.siege.urls")),
    path("", include("battles.ending.urls")),
]
