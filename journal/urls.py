from django.urls import include, path

urlpatterns = [
    path("", include("journal.pages.urls")),
    path("", include("journal.text.urls")),
    path("", include("journal.maps.urls")),
    path("", include("journal.sessions.urls")),
    path("", include("journal.prepared.urls")),
    path("", include("journal.discord.urls")),
    path("", include("journal.search.urls")),
]
