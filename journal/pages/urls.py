from django.urls import path

from journal.pages import views

urlpatterns = [
    path("journal/", views.index, name="journal"),
    path("journal/<uuid:pk>/", views.show, name="journal-page"),
    path("journal/about/<uuid:pk>/", views.about, name="journal-about"),
]
