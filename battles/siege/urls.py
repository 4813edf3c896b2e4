from django.urls import path

from battles.siege import views

urlpatterns = [
    path("rules/", views.switch_rule, name="battle-rules"),
    path("<uuid:pk>/siege/", views.equip, name="siege-equip"),
    path("siege/<uuid:pk>/use/", views.use, name="siege-use"),
    path("siege/<uuid:pk>/give-up/", views.give_up, name="siege-give-up"),
    path("siege/<uuid:pk>/damage/", views.damage, name="siege-damage"),
    path("hosts/<uuid:pk>/hold-fire/", views.hold_fire, name="siege-hold-fire"),
]
