from django.urls import path

from knights.views import tables

urlpatterns = [
    path("", tables.index, name="pendragon-tables"),
    path("settings/", tables.change_settings, name="pendragon-settings"),
    path("add/", tables.add, name="pendragon-table-add"),
    path("<slug:kind>/<slug:slug>/", tables.show, name="pendragon-table"),
    path("<slug:kind>/<slug:slug>/save/", tables.fill_in, name="pendragon-table-save"),
]
