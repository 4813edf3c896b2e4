from django.urls import path

from battles.grid import views

urlpatterns = [
    path("<uuid:pk>/field/", views.show, name="battle-field"),
    path("<uuid:pk>/field/paint/", views.paint, name="battle-paint"),
    path("<uuid:pk>/field/map/", views.start_map, name="battle-map"),
    path("<uuid:pk>/field/size/", views.resize, name="battle-size"),
    path("<uuid:pk>/field/conditions/", views.set_sky, name="battle-conditions"),
    path("<uuid:pk>/field/grid/", views.switch_grid, name="battle-grid"),
    path("<uuid:pk>/field/line-up/", views.line_up, name="battle-line-up"),
    path("<uuid:pk>/field/move/", views.move, name="battle-move"),
    path("units/<uuid:pk>/by-hand/", views.change_unit, name="battle-unit-by-hand"),
    path("units/<uuid:pk>/hide/", views.hide_unit, name="battle-unit-hide"),
]
