from django.urls import path

from battles.ending import views

urlpatterns = [
    path("<uuid:pk>/stop/", views.stop, name="battle-stop"),
    path("<uuid:pk>/winner/", views.set_winner, name="battle-winner"),
    path("<uuid:pk>/result/", views.write, name="battle-result"),
    path("<uuid:pk>/result/foreseen/", views.foresee, name="battle-result-foreseen"),
]
