from django.urls import path

from campaigns.pictures import views

urlpatterns = [
    path("pictures/", views.show_all, name="all-pictures"),
    path("pictures/old/delete/", views.delete_old, name="delete-old-pictures"),
    path("pictures/<uuid:pk>/<slug:size>.webp", views.serve, name="picture"),
    path("subjects/<uuid:pk>/pictures/", views.show, name="pictures"),
    path("subjects/<uuid:pk>/pictures/<slug:slot>/upload/", views.upload, name="upload-picture"),
    path("subjects/<uuid:pk>/pictures/<slug:slot>/remove/", views.remove, name="remove-picture"),
]
