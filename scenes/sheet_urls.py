"""Actions on a character's sheet that can change the scene that the character is in."""

from django.urls import path

from scenes import horse_views, narrator_views, roll_views, sheet_views

urlpatterns = [
    path("panel/", roll_views.panel, name="character-panel"),
    path("roll/", roll_views.roll, name="character-roll"),
    path("amend/", roll_views.amend, name="character-amend"),
    path("hit/", sheet_views.hit, name="character-hit"),
    path("influence/", sheet_views.influence, name="character-influence"),
    path("track/", sheet_views.track, name="character-track"),
    path("state/", sheet_views.state, name="character-state"),
    path("mount/", horse_views.mount, name="character-mount"),
    path("horses/<uuid:horse>/hit/", horse_views.hit, name="horse-hit"),
    path("horses/<uuid:horse>/track/", horse_views.track, name="horse-track"),
    path("twist/", sheet_views.destiny_use, name="character-destiny-use"),
    path("narrator/impose/", narrator_views.impose, name="narrator-impose"),
    path("narrator/lift/", narrator_views.lift, name="narrator-lift"),
    path("narrator/take-away/", narrator_views.take_away, name="narrator-take-away"),
    path("narrator/adjust/", narrator_views.adjust, name="narrator-adjust"),
    path(
        "narrator/remove-adjustment/",
        narrator_views.remove_adjustment,
        name="narrator-remove-adjustment",
    ),
    path("narrator/reopen/", narrator_views.reopen, name="narrator-reopen"),
    path("narrator/leave/", narrator_views.leave, name="narrator-leave"),
]
