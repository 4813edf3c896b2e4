from django.urls import path

from knights.views import healing

urlpatterns = [
    path("healing/", healing.show, name="healing"),
    path("healing/rest/", healing.rest_the_party, name="knights-rest"),
    path("<uuid:pk>/first-aid/", healing.first_aid, name="knight-first-aid"),
    path("<uuid:pk>/chirurgery/", healing.chirurgery, name="knight-chirurgery"),
    path("<uuid:pk>/needs-chirurgery/", healing.set_need, name="knight-needs-chirurgery"),
    path("<uuid:pk>/rest/", healing.rest, name="knight-rest"),
    path("<uuid:pk>/treat/", healing.by_hand, name="knight-treat"),
    path("<uuid:pk>/exert/", healing.exert, name="knight-exert"),
]
