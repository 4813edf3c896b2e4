from django.urls import include, path

from houses.views import house as views

urlpatterns = [
    path("", views.enter, name="house-enter"),
    path("new/", views.new, name="house-new"),
    path("<uuid:pk>/", views.show, name="house"),
    path("<uuid:pk>/resources/", views.move, name="house-move"),
    path("<uuid:pk>/fortunes/", views.roll_fortunes, name="house-fortunes"),
    path("<uuid:pk>/settle/", views.settle, name="house-settle"),
    path("", include("houses.urls.founding")),
    path("", include("houses.urls.holdings")),
    path("", include("houses.urls.month")),
    path("", include("houses.urls.actions")),
]
