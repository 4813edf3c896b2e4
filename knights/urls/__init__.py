from django.urls import include, path

urlpatterns = [
    path("", include("knights.urls.builder")),
    path("", include("knights.urls.play")),
    path("", include("knights.urls.heirs")),
    path("", include("knights.urls.healing")),
    path("", include("knights.urls.manors")),
    path("", include("knights.urls.winter")),
    path("", include("knights.urls.winter_family")),
    path("tables/", include("knights.urls.tables")),
]
