from django.urls import path

from battles.setup import views

urlpatterns = [
    path("new/", views.create, name="battle-create"),
    path("war/<uuid:pk>/", views.create_for_war, name="battle-of-war"),
    path("<uuid:pk>/details/", views.edit, name="battle-details"),
    path("<uuid:pk>/name/", views.rename, name="battle-rename"),
    path("<uuid:pk>/delete/", views.delete, name="battle-delete"),
    path("<uuid:pk>/begin/", views.begin, name="battle-begin"),
    path("<uuid:pk>/reinforcements/", views.reinforcements, name="battle-reinforcements"),
    path("hosts/<uuid:pk>/units/", views.add_units, name="host-add-units"),
    path("hosts/<uuid:pk>/generate/", views.generate, name="host-generate"),
    path("hosts/<uuid:pk>/house-units/", views.add_held, name="host-add-held"),
    path("hosts/<uuid:pk>/banner/", views.call_banner, name="host-call-banner"),
    path("hosts/<uuid:pk>/remove-units/", views.remove_units, name="host-remove-units"),
    path("hosts/<uuid:pk>/commander/", views.set_commander, name="host-commander"),
    path("hosts/<uuid:pk>/sub-commander/", views.add_sub_commander, name="host-sub-commander"),
    path("hosts/units/<uuid:pk>/", views.edit_unit, name="host-edit-unit"),
    path("hosts/leaders/<uuid:pk>/remove/", views.remove_leader, name="host-remove-leader"),
]
