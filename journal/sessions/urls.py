from django.urls import path

from journal.sessions import views

urlpatterns = [
    path("sessions/", views.index, name="journal-sessions"),
    path("sessions/<int:number>/", views.show, name="journal-session"),
    path("sessions/recap/<uuid:pk>/", views.recap, name="journal-recap"),
]
