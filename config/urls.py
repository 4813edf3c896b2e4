from django.urls import URLPattern, URLResolver, include, path

from campaigns import urls as campaigns
from config.deleting import views as deleting
from config.health import health
from journal.title import views as title
from knights.views import arms
from scenes import narrator_views

in_a_campaign: list[URLPattern | URLResolver] = [
    *campaigns.in_a_campaign,
    path("archive/add/", narrator_views.archive, name="archive-subject"),
    path("", include("campaigns.pictures.urls")),
    path("dice/", include("dice.urls")),
    path("catalog/", include("rules.urls")),
    path("files/", include("files.urls")),
    path("family/", include("families.urls")),
    path("", include("journal.urls")),
    path("houses/", include("houses.urls"), {"game": "sifrp"}),
    path("houses/", include("characters.urls.house_fortunes"), {"game": "sifrp"}),
    path("characters/<uuid:pk>/", include("scenes.sheet_urls"), {"game": "sifrp"}),
    path("characters/", include("characters.urls"), {"game": "sifrp"}),
    path("battles/", include("battles.urls")),
    path("tourneys/", include("tourneys.urls")),
    path("scene/", include("scenes.urls")),
    path("knights/<uuid:pk>/arms/", arms.save, {"game": "pendragon"}, name="knight-arms"),
    path("knights/", include("knights.urls"), {"game": "pendragon"}),
]

urlpatterns = [
    *campaigns.urlpatterns,
    path("health/", health, name="health"),
    path("title/stream/", title.stream, name="title-stream"),
    path("campaigns/archived/", deleting.archived, name="archived-campaigns"),
    path("campaigns/<uuid:pk>/delete/", deleting.delete, name="delete-campaign"),
    path("c/<uuid:campaign_id>/", include(in_a_campaign)),
]

handler400 = "campaigns.views.errors.bad_request"
handler403 = "campaigns.views.errors.forbidden"
handler404 = "campaigns.views.errors.not_found"
handler500 = "config.failures.server_error"
