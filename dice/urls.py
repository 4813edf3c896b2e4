from django.urls import path

from dice import views

urlpatterns = [
    path("", views.tray, name="tray"),
    path("roll/", views.roll, name="tray-roll"),
    path("real/", views.allow_real_dice, name="real-dice"),
]
