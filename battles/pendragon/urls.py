from django.urls import path

from battles.pendragon import views

urlpatterns = [
    path("new/", views.create, name="knight-battle-create"),
    path("<uuid:pk>/", views.show, name="knight-battle"),
    path("<uuid:pk>/details/", views.edit, name="knight-battle-details"),
    path("<uuid:pk>/delete/", views.delete, name="knight-battle-delete"),
    path("<uuid:pk>/roll/", views.roll, name="knight-battle-roll"),
    path("<uuid:pk>/order/", views.give_order, name="knight-battle-order"),
    path("<uuid:pk>/fight-the-rest/", views.fight_the_rest, name="knight-battle-fight-rest"),
    path("<uuid:pk>/next-round/", views.next_round, name="knight-battle-next"),
    path("<uuid:pk>/outcome/", views.decide, name="knight-battle-outcome"),
    path("<uuid:pk>/glory/", views.finish, name="knight-battle-glory"),
    path("knights/<uuid:pk>/", views.ways, name="knight-battle-ways"),
    path("knights/<uuid:pk>/fight/", views.fight, name="knight-battle-fight"),
    path("knights/<uuid:pk>/foe/", views.change_foe, name="knight-battle-foe"),
    path("knights/<uuid:pk>/horse/", views.set_unhorsed, name="knight-battle-horse"),
    path("knights/<uuid:pk>/stay-back/", views.stay_back, name="knight-battle-stay-back"),
    path("knights/<uuid:pk>/rejoin/", views.rejoin, name="knight-battle-rejoin"),
]
