from django.urls import path

from files import views

urlpatterns = [
    path("sheets/<uuid:pk>/", views.download, name="export-sheet"),
    path("everything/", views.download_all, name="export-campaign"),
    path("import/", views.show, name="import"),
    path("import/read/", views.upload, name="import-read"),
    path("import/match/", views.match, name="import-match"),
    path("import/send/", views.send, name="import-send"),
    path("import/discard/", views.discard, name="import-discard"),
    path("import/<uuid:pk>/", views.show, name="import-again"),
    path("import/<uuid:pk>/read/", views.upload, name="import-read-again"),
]
