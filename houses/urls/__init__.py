from django.urls import include, path

from houses.views import house as views

urlpatterns = [
    path("<uuid:pk>/", views.show, name="house"),
    path("<uuid:pk>/particulars/", views.edit_details, name="house-details"),
    path("<uuid:pk>/text/", views.text, name="house-text"),
    path("<uuid:pk>/arms/", views.arms, name="house-arms"),
    path("<uuid:pk>/active/", views.active, name="house-active"),
    # No page posts here, but it is an address of version 0.1.
    path("<uuid:pk>/hidden/", views.hidden, name="house-hidden"),
    path("", include("houses.urls.founding")),
    path("", include("houses.urls.holdings")),
    path("", include("houses.urls.month")),
    path("", include("houses.urls.actions")),
]
