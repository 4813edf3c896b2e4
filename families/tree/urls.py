from django.urls import path

from families.tree import views

urlpatterns = [
    path("", views.tree, name="family-tree"),
    path("person/", views.panel, name="family-tree-person"),
]
