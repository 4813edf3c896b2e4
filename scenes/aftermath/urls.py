from django.urls import path

from scenes.aftermath import views

urlpatterns = [
    path("ending/", views.ending, name="fight-ending"),
    path("end/", views.end, name="fight-end"),
]
