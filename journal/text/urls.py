from django.urls import path

from journal.text import editor_views, history_views

VERSION = "journal/texts/<uuid:pk>/history/<uuid:version>/"

urlpatterns = [
    path("journal/editor/links/", editor_views.suggestions, name="journal-suggest-links"),
    path("journal/editor/preview/", editor_views.preview, name="journal-preview"),
    path("journal/editor/upload/", editor_views.upload, name="journal-upload-into-text"),
    path("journal/texts/<uuid:pk>/history/", history_views.history, name="journal-history"),
    path(VERSION, history_views.history, name="journal-version"),
    path(f"{VERSION}restore/", history_views.restore, name="journal-restore-version"),
    path(f"{VERSION}delete-earlier/", history_views.delete_earlier, name="journal-delete-versions"),
]
