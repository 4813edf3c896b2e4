from django.urls import path

from houses.views import founding as views

urlpatterns = [
    path("found/", views.begin, name="house-begin"),
    path("<uuid:pk>/build/<slug:slug>/", views.step, name="house-builder"),
    path("<uuid:pk>/founding/finish/", views.finish, name="founding-finish"),
    path("<uuid:pk>/founding/roll/", views.roll, name="founding-roll"),
    path("<uuid:pk>/founding/choose/", views.choose, name="founding-choose"),
    path("<uuid:pk>/founding/another-roll/", views.another_roll, name="founding-another-roll"),
    path("<uuid:pk>/founding/die/", views.die, name="founding-die"),
    path("<uuid:pk>/founding/pick/", views.pick, name="founding-pick"),
    path("<uuid:pk>/founding/tell/", views.tell, name="founding-tell"),
]
