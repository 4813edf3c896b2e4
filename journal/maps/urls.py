from django.urls import path

from journal.maps import views

urlpatterns = [
    path("journal/maps/new/", views.new_map, name="journal-new-map"),
    path("journal/maps/upload/", views.create_map, name="journal-create-map"),
    path("journal/maps/<uuid:pk>/upload/", views.replace_picture, name="journal-replace-map"),
    path("journal/maps/<uuid:pk>/pins/new/", views.new_pin, name="journal-new-pin"),
    path("journal/maps/<uuid:pk>/pins/add/", views.add_pin, name="journal-add-pin"),
    path("journal/maps/<uuid:pk>/pins/hidden/", views.hidden_pins, name="journal-hidden-pins"),
    path("journal/maps/<uuid:pk>/pins/reveal/", views.reveal_pins, name="journal-reveal-pins"),
    path("journal/pins/<uuid:pk>/", views.show_pin, name="journal-pin"),
    path("journal/pins/<uuid:pk>/move/", views.move_pin, name="journal-move-pin"),
    path("journal/pins/<uuid:pk>/hide/", views.hide_pin, name="journal-hide-pin"),
    path("journal/pins/<uuid:pk>/remove/", views.remove_pin, name="journal-remove-pin"),
]
