from django.urls import path

from characters.views import household

urlpatterns = [
    path("of-house/<uuid:pk>/", household.show, name="house-household"),
]
