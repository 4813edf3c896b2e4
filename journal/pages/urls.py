from django.urls import path

from journal.pages import actions, views

PAGE, PART = "journal/<uuid:pk>/", "journal/parts/<uuid:pk>/"

urlpatterns = [
    path("journal/", views.index, name="journal"),
    path("journal/new/", views.new, name="journal-new"),
    path("journal/create/", views.create, name="journal-create"),
    path("journal/deleted/", views.deleted, name="journal-deleted"),
    path("journal/read/", views.mark_all_read, name="journal-all-read"),
    path("journal/pass-note/", actions.pass_note, name="journal-pass-note"),
    path("journal/about/<uuid:pk>/", views.about, name="journal-about"),
    path(PAGE, views.show, name="journal-page"),
    path(PAGE + "read/", views.mark_read, name="journal-read"),
    path(PAGE + "secrets/", views.add_secret, name="journal-add-secret"),
    path(PAGE + "readers/", actions.set_readers, name="journal-readers"),
    path(PAGE + "rename/", actions.describe, name="journal-rename"),
    path(PAGE + "delete/", actions.delete, name="journal-delete"),
    path(PAGE + "restore/", actions.restore, name="journal-restore"),
    path(PAGE + "statistics/", actions.give_statistics, name="journal-statistics"),
    path(PAGE + "family-tree/", actions.add_to_the_tree, name="journal-add-to-tree"),
    path(PAGE + "picture/upload/", actions.upload_picture, name="journal-upload-picture"),
    path(PAGE + "picture/remove/", actions.remove_picture, name="journal-remove-picture"),
    path(PART + "edit/", views.edit, name="journal-edit"),
    path(PART + "save/", views.save, name="journal-save"),
    path(PART + "readers/", actions.set_secret_readers, name="journal-secret-readers"),
    path(PART + "delete/", actions.delete_secret, name="journal-delete-secret"),
]
