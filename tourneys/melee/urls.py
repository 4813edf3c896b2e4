from django.urls import path

from tourneys.melee import views

urlpatterns = [
    path("events/<uuid:pk>/melee/scene/", views.start_scene, name="melee-scene"),
    path("events/<uuid:pk>/melee/draw/", views.draw, name="melee-draw"),
    path("events/<uuid:pk>/melee/end-round/", views.end_round, name="melee-end-round"),
]
