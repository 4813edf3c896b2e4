from django.urls import path

from knights.views import winter

urlpatterns = [
    path("winter/open/", winter.open_winter, name="winter-open"),
    path("winter/turn/", winter.turn_year, name="winter-turn-year"),
    path("winter/open/undo/", winter.undo_opening, name="winter-undo-opening"),
    path("winter/turn/undo/", winter.undo_turning, name="winter-undo-turning"),
    path("winter/year/", winter.set_year, name="winter-set-year"),
    path("<uuid:pk>/winter/", winter.show, name="knight-winter"),
    path("<uuid:pk>/winter/experience/", winter.experience, name="winter-experience"),
    path("<uuid:pk>/winter/aging/", winter.aging, name="winter-aging"),
    path("<uuid:pk>/winter/harvest/", winter.harvest, name="winter-harvest"),
    path("<uuid:pk>/winter/economy/", winter.economy, name="winter-economy"),
    path("<uuid:pk>/winter/stable/", winter.stable, name="winter-stable"),
    path("<uuid:pk>/winter/note/", winter.note, name="winter-note"),
    path("<uuid:pk>/winter/points/roll/", winter.roll_points, name="winter-roll-points"),
    path("<uuid:pk>/winter/points/", winter.place_points, name="winter-place-points"),
    path("<uuid:pk>/winter/train/", winter.train, name="winter-train"),
    path("<uuid:pk>/winter/glory/", winter.glory, name="winter-glory"),
    path("<uuid:pk>/winter/bonus/", winter.bonus, name="winter-bonus"),
    path("<uuid:pk>/winter/take-back/", winter.take_back, name="winter-take-back"),
]
