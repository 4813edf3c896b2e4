from django.urls import URLPattern, URLResolver, include, path

from characters.views import builder, new_character, rolling, sheet

in_the_builder = [
    path("finish/", builder.finish, name="draft-finish"),
    path("start-again/", builder.start_again, name="draft-start-again"),
    path("house/", builder.house, name="draft-house"),
    path("age/", builder.age, name="draft-age"),
    path("sex/", builder.sex, name="draft-sex"),
    path("concept/", builder.concept, name="draft-concept"),
    path("roll/", builder.roll, name="draft-roll"),
    path("another-roll/", builder.another_roll, name="draft-another-roll"),
    path("rank/", builder.rank, name="draft-rank"),
    path("language/", builder.language, name="draft-language"),
    path("take/", builder.take, name="draft-take"),
    path("drop/", builder.drop, name="draft-drop"),
    path("buy/", builder.buy, name="draft-buy"),
    path("put-back/", builder.put_back, name="draft-put-back"),
]

of_a_character: list[URLPattern | URLResolver] = [
    path("", sheet.show, name="character"),
    path("build/<slug:slug>/", builder.step, name="character-builder"),
    path("draft/", include(in_the_builder)),
    path("text/", builder.text, name="character-text"),
    path("goal/", builder.goal, name="character-goal"),
    path("place/", builder.place, name="character-place"),
    path("last-roll/", rolling.last_roll, name="character-last-roll"),
    path("patients/", rolling.patients, name="character-patients"),
]

urlpatterns = [
    path("", new_character.begin, name="character-begin"),
    path("new/", new_character.show, name="character-new"),
    path("<uuid:pk>/", include(of_a_character)),
    path("", include("characters.urls.growth")),
    path("", include("characters.urls.household")),
    path("", include("characters.urls.belongings")),
    path("", include("characters.urls.horses")),
    path("", include("characters.urls.family")),
]
