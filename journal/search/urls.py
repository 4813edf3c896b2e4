from django.urls import path

from journal.search import views

urlpatterns = [
    path("search/", views.show, name="search"),
    path("search/quick/", views.quick, name="search-quick"),
]
