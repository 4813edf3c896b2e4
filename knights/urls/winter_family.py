from django.urls import path

from knights.views import winter_family as family

urlpatterns = [
    path("<uuid:pk>/winter/family/", family.finish, name="winter-family"),
]
