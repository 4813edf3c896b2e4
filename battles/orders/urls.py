from django.urls import path

from battles.orders import views

urlpatterns = [
    path("<uuid:pk>/", views.show, name="battle"),
]
