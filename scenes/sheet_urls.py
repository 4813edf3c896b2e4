"""Actions on a character's sheet that can change the scene that the character is in."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
