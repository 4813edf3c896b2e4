from django.urls import path

from tourneys.rewards import views

urlpatterns = [
    path("events/<uuid:pk>/champion/", views.name_champion, name="tourney-champion"),
    path("ransoms/<uuid:pk>/", views.settle, {"game": "sifrp"}, name="tourney-ransom"),
]
