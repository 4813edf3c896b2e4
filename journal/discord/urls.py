from django.urls import path

from journal.discord import views

urlpatterns = [
    path("discord/connect/", views.connect, name="discord-connect"),
    path("discord/choose/", views.choose, name="discord-choose"),
    path("discord/test/", views.send_test, name="discord-test"),
    path("discord/remove/", views.remove, {"when_archived": True}, name="discord-remove"),
]
