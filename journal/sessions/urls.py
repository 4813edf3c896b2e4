from django.urls import path

from journal.sessions import narrator_views, views

urlpatterns = [
    path("sessions/", views.index, name="journal-sessions"),
    path("sessions/next.ics", views.calendar, name="session-calendar"),
    path("sessions/next/set/", views.set_date, name="session-set-date"),
    path("sessions/next/clear/", views.clear_date, name="session-clear-date"),
    path("sessions/news/dismiss/", views.dismiss_news, name="session-dismiss-news"),
    path("sessions/undo/", narrator_views.undo, name="session-undo"),
    path("sessions/recap/<uuid:pk>/", views.recap, name="journal-recap"),
    path("sessions/<int:number>/", views.show, name="journal-session"),
    path("sessions/<int:number>/start/", narrator_views.start, name="session-start"),
    path("sessions/<int:number>/ending/", narrator_views.ending, name="journal-session-ending"),
    path("sessions/<int:number>/end/", narrator_views.end, name="session-end"),
    path("sessions/<int:number>/edit/", narrator_views.edit, name="journal-session-edit"),
    path("sessions/<int:number>/save/", narrator_views.save, name="session-save"),
]
