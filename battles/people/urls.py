from django.urls import path

from battles.people import views

urlpatterns = [
    path("<uuid:pk>/characters/", views.join, name="battle-join"),
    path("characters/<uuid:pk>/leave/", views.leave, name="battle-leave"),
    path("characters/<uuid:pk>/choose/", views.choose, name="battle-character-choose"),
    path("characters/<uuid:pk>/act/", views.act, name="battle-character-act"),
    path("characters/<uuid:pk>/roll/", views.roll, name="battle-character-roll"),
    path("characters/<uuid:pk>/amend/", views.amend, name="battle-character-amend"),
    path("characters/<uuid:pk>/finish/", views.finish, name="battle-character-finish"),
    path("characters/<uuid:pk>/detach/", views.plan_to_detach, name="battle-character-detach"),
    path("hits/<uuid:pk>/", views.answer, name="battle-hit"),
]
