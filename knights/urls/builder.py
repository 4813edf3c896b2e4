from django.urls import path

from knights.views import builder

urlpatterns = [
    path("new/", builder.new, name="knight-new"),
    path("begin/", builder.begin, name="knight-begin"),
    path("<uuid:pk>/build/<slug:slug>/", builder.step, name="knight-builder"),
    path("<uuid:pk>/draft/text/", builder.text, name="knight-draft-text"),
    path("<uuid:pk>/draft/choose/", builder.choose, name="knight-draft-choose"),
    path("<uuid:pk>/draft/place/", builder.place, name="knight-draft-place"),
    path("<uuid:pk>/draft/prefer/", builder.prefer, name="knight-draft-prefer"),
    path("<uuid:pk>/draft/aim/", builder.aim, name="knight-draft-aim"),
    path("<uuid:pk>/draft/keep-glory/", builder.keep_glory, name="knight-draft-keep-glory"),
    path("<uuid:pk>/draft/finish/", builder.finish, name="knight-draft-finish"),
    path("<uuid:pk>/draft/add-feature/", builder.add_feature, name="knight-draft-add-feature"),
    path(
        "<uuid:pk>/draft/remove-feature/",
        builder.remove_feature,
        name="knight-draft-remove-feature",
    ),
    path("<uuid:pk>/draft/roll/", builder.roll, name="knight-draft-roll"),
    path("<uuid:pk>/draft/another-roll/", builder.another_roll, name="knight-draft-another-roll"),
]
