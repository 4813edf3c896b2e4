from django.urls import path

from knights.views import heirs

urlpatterns = [
    path("<uuid:pk>/heirs/", heirs.choose, name="knight-heir"),
    path("<uuid:pk>/heir/", heirs.begin, name="knight-begin-heir"),
    path("<uuid:pk>/inherit/", heirs.inherit, name="knight-inherit"),
]
