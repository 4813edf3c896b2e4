from django.urls import path

from houses.views import month

urlpatterns = [path("<uuid:pk>/month/", month.show, name="house-month")]
