from django.urls import path

from knights.views import winter_family as family

urlpatterns = [
    path("<uuid:pk>/winter/family/", family.finish, name="winter-family"),
    path("<uuid:pk>/winter/family/court/", family.court, name="winter-court"),
    path("<uuid:pk>/winter/family/marry/", family.marry, name="winter-marry"),
    path("<uuid:pk>/winter/family/propose/", family.propose, name="winter-propose"),
    path("<uuid:pk>/winter/family/name/", family.rename, name="winter-name"),
    path("<uuid:pk>/winter/family/childbirth/", family.answer, name="winter-childbirth"),
]
