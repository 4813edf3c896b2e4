from django.urls import include, path, register_converter

from rules.converters import EntryKindConverter
from rules.views import catalog, house_rules

register_converter(EntryKindConverter, "entry_kind")

ENTRY = "entry/<entry_kind:kind>/<slug:slug>/"

editing = [
    path("", house_rules.index, name="house-rules"),
    path("new/<slug:what>/", house_rules.new, name="house-rule-new"),
    path("new/<slug:what>/add/", house_rules.add, name="house-rule-add"),
    path(ENTRY, house_rules.edit, name="house-rule"),
    path(f"{ENTRY}change/", house_rules.change, name="house-rule-change"),
    path(f"{ENTRY}hide/", house_rules.hide, name="house-rule-hide"),
    path(f"{ENTRY}restore/", house_rules.restore, name="house-rule-restore"),
    path(f"{ENTRY}delete/", house_rules.delete, name="house-rule-delete"),
    path("for/<uuid:pk>/", house_rules.proposing, name="house-rule-proposing"),
    path("for/<uuid:pk>/propose/", house_rules.propose, name="house-rule-propose"),
    path("proposal/<uuid:pk>/", house_rules.proposal, name="house-rule-proposal"),
    path("proposal/<uuid:pk>/accept/", house_rules.accept, name="house-rule-accept"),
]

urlpatterns = [
    path("", catalog.show, name="catalog"),
    path("house-rules/", include(editing), {"game": "sifrp"}),
]
