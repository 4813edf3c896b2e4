from django.urls import path

from houses.views import actions as views

urlpatterns = [
    *(
        path(f"<uuid:pk>/action/{kind}/", views.act, {"kind": kind}, f"house-action-{kind}")
        for kind in views.FORMS
    ),
    *(
        path(
            f"<uuid:pk>/action/{kind}/foreseen/",
            views.foresee,
            {"kind": kind},
            f"house-action-{kind}-foreseen",
        )
        for kind in ("manage", "tournament")
    ),
    path("<uuid:pk>/action/<uuid:proposal>/", views.confirm, name="house-action-confirm"),
    path("<uuid:pk>/action/battle/", views.battle, name="house-action-battle"),
]
