from django.urls import path

from battles.orders import views

urlpatterns = [
    path("<uuid:pk>/", views.show, name="battle"),
    path("<uuid:pk>/initiative/", views.initiative, name="battle-initiative"),
    path("<uuid:pk>/order/", views.give, name="battle-order"),
    path("<uuid:pk>/rally/", views.rally, name="battle-rally"),
    path("<uuid:pk>/pass/", views.pass_turn, name="battle-pass"),
    path("<uuid:pk>/change-roll/", views.change_roll, name="battle-change-roll"),
    path("<uuid:pk>/next-step/", views.next_step, name="battle-next-step"),
]
