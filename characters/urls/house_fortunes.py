"""These are addresses of a house, under `houses/`."""

from django.urls import path

from characters.views import house_fortunes as views

urlpatterns = [
    path("<uuid:pk>/month/roll/", views.roll, name="month-roll"),
    path("<uuid:pk>/month/amend/", views.change, name="month-amend"),
]
