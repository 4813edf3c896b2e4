from django.urls import path

from houses.views import month as views

urlpatterns = [
    path("quiet/", views.pass_quietly, name="month-quiet"),
    path("<uuid:pk>/month/", views.show, name="house-month"),
    path("<uuid:pk>/month/point/", views.take_point, name="month-point"),
    path("<uuid:pk>/month/agree/<uuid:proposal>/", views.agree, name="month-agree"),
    path("<uuid:pk>/month/preview/", views.preview, name="month-preview"),
    path("<uuid:pk>/month/settle/", views.settle, name="month-settle"),
    path("<uuid:pk>/month/take-back/", views.take_back, name="month-take-back"),
]
