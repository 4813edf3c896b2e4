from django.urls import path

from tourneys.archery import views

urlpatterns = [
    path("events/<uuid:pk>/archery/start/", views.start, name="archery-start"),
    path("events/<uuid:pk>/archery/end-round/", views.end_round, name="archery-end-round"),
]
