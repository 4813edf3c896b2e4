from django.urls import include, path

urlpatterns = [
    path("", include("tourneys.setup.urls")),
    path("", include("tourneys.joust.urls")),
    path("", include("tourneys.melee.urls")),
    path("", include("tourneys.archery.urls")),
    path("", include("tourneys.rewards.urls")),
]
