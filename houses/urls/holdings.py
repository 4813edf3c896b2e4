from django.urls import include, path

from houses.views import holdings as views

of_one = [
    path("remove/", views.remove, name="holding-remove"),
    path("name/", views.rename, name="holding-rename"),
    path("drill/", views.drill, name="holding-drill"),
    path("equip/", views.equip, name="holding-equip"),
    path("destroy/", views.destroy, name="holding-destroy"),
    path("give-up/", views.give_up, name="holding-give-up"),
    path("shrink/", views.shrink, name="holding-shrink"),
    path("disposition/", views.dispose, name="holding-disposition"),
    path("transfer/", views.transfer, name="holding-transfer"),
]
urlpatterns = [
    path("<uuid:pk>/holdings/", views.show, name="house-holdings"),
    path("<uuid:pk>/holdings/muster/", views.preview_unit, name="holding-preview-unit"),
    path("<uuid:pk>/holdings/build/", views.build, name="holding-build"),
    path("<uuid:pk>/holdings/grant/", views.grant, name="holding-grant"),
    path("<uuid:pk>/holdings/resources/", views.move, name="holding-resources"),
    path("<uuid:pk>/holdings/<uuid:key>/", include(of_one)),
]
