from django.urls import URLPattern, URLResolver, include, path

from scenes import views

of_sifrp = [
    path("begin/", views.begin, name="scene-begin"),
    path("join/", views.join, name="scene-join"),
    path("initiative/", views.roll_the_rest, name="scene-initiative"),
    path("come-to-blows/", views.come_to_blows, name="scene-come-to-blows"),
    path("end-turn/", views.end_turn, name="scene-end-turn"),
    path("go-back/", views.go_back, name="scene-go-back"),
    path("<uuid:pk>/move/", views.move, name="scene-move"),
    path("<uuid:pk>/stance/", views.stance, name="scene-stance"),
    path("<uuid:pk>/disposition/", views.disposition, name="scene-disposition"),
    path("<uuid:pk>/outcome/", views.outcome, name="scene-outcome"),
    path("<uuid:pk>/target/", views.target, name="scene-target"),
    path("<uuid:pk>/side/", views.side, name="scene-side"),
    path("<uuid:pk>/defeat/", views.defeat, name="scene-defeat"),
    path("blows/<uuid:pk>/", views.answer, name="scene-answer"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", views.show, name="scene"),
    path("sides/<uuid:pk>/", views.edit_side, name="scene-edit-side"),
    path("", include(of_sifrp), {"game": "sifrp"}),
    path("fight/", include("scenes.melee.urls"), {"game": "pendragon"}),
    path("fight/", include("scenes.aftermath.urls"), {"game": "pendragon"}),
]
