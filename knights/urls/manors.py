from django.urls import path

from knights.views import manors

urlpatterns = [
    path("<uuid:pk>/manors/gain/", manors.gain, name="manor-gain"),
    path("<uuid:pk>/manors/edit/", manors.edit, name="manor-edit"),
    path("<uuid:pk>/manors/lose/", manors.lose, name="manor-lose"),
    path("<uuid:pk>/manors/pass/", manors.pass_on, name="manor-pass"),
    path("<uuid:pk>/income/", manors.set_income, name="knight-income"),
]
