from django.urls import include, path

from rules import editing, views

ENTRY = "entry/<slug:kind>/<slug:slug>/"

house_rules = [
    path("", editing.index, name="house-rules"),
    path("new/<slug:what>/", editing.new, name="house-rule-new"),
    path("new/<slug:what>/add/", editing.add, name="house-rule-add"),
    path(ENTRY, editing.edit, name="house-rule"),
    path(f"{ENTRY}change/", editing.change, name="house-rule-change"),
    path(f"{ENTRY}hide/", editing.hide, name="house-rule-hide"),
    path(f"{ENTRY}restore/", editing.restore, name="house-rule-restore"),
    path(f"{ENTRY}delete/", editing.delete, name="house-rule-delete"),
    path("for/<uuid:pk>/", editing.proposing, name="house-rule-proposing"),
    path("for/<uuid:pk>/propose/", editing.propose, name="house-rule-propose"),
    path("proposal/<uuid:pk>/", editing.proposal, name="house-rule-proposal"),
    path("proposal/<uuid:pk>/accept/", editing.accept, name="house-rule-accept"),
]

urlpatterns = [
    path("", views.catalog, name="catalog"),
    path("house-rules/", include(house_rules), {"game": "sifrp"}),
]
