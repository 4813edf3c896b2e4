from django.urls import path

from characters.views import ages, family

urlpatterns = [
    path("ages/", ages.show, name="character-ages"),
    path("<uuid:pk>/born/", ages.born, name="character-born"),
    path("<uuid:pk>/age/apply/", ages.apply, name="age-apply"),
    path("<uuid:pk>/age/decline/", ages.decline, name="age-decline"),
    path("for/<uuid:pk>/", family.make_playable, name="character-for"),
    path("for/<uuid:pk>/begin/", family.begin, name="character-begin-for"),
    path("for/<uuid:pk>/surname/", family.take_surname, name="bastard-surname"),
    path("of-marriage/<uuid:pk>/dowry/", family.pay_dowry, name="dowry-pay"),
]
