from django.urls import path

from rules import views

urlpatterns = [path("", views.catalog, name="catalog")]
