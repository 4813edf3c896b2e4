from django.urls import path

from scenes.melee import views

urlpatterns = [
    path("begin/", views.begin, name="fight-begin"),
    path("join/", views.join, name="fight-join"),
    path("resolve/", views.resolve_the_rest, name="fight-resolve"),
    path("open-foes/", views.open_the_foes, name="fight-open-foes"),
    path("<uuid:pk>/play/", views.play, name="fight-play"),
    path("<uuid:pk>/declare/", views.declare, name="fight-declare"),
    path("<uuid:pk>/pair/", views.pair, name="fight-pair"),
    path("<uuid:pk>/give-up/", views.give_up, name="fight-give-up"),
    path("<uuid:pk>/adjust/", views.adjust, name="fight-adjust"),
    path("<uuid:pk>/side/", views.side, name="fight-side"),
]
