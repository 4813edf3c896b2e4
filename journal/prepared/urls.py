from django.urls import include, path

from journal.prepared import views

prepared = [
    path("", views.index, name="journal-prepared"),
    path("new/", views.edit, name="journal-prepared-new"),
    path("pages/", views.find_pages, name="journal-prepared-pages"),
    path("create/", views.create, name="journal-prepared-create"),
    path("copy/", views.copy, name="journal-prepared-copy"),
    path("move/", views.move, name="journal-prepared-move"),
    path("delete/", views.delete, name="journal-prepared-delete"),
    path("start/", views.start, name="journal-prepared-start"),
    path("end/", views.end, name="journal-prepared-end"),
    path("<uuid:pk>/", views.show, name="journal-prepared-scene"),
    path("<uuid:pk>/edit/", views.edit, name="journal-prepared-edit"),
    path("<uuid:pk>/save/", views.save, name="journal-prepared-save"),
]

urlpatterns = [
    path("journal/prepared/", include(prepared)),
    path(
        "journal/<uuid:pk>/disposition/",
        views.set_disposition,
        {"game": "sifrp"},
        name="journal-disposition",
    ),
]
