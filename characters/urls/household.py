from django.urls import URLPattern, URLResolver, include, path

from characters.views import gifts, household, line, succession

of_a_house = [
    path("", household.show, name="house-household"),
    path("write/", household.write, name="household-write"),
    path("strike-out/", household.remove_person, name="household-strike-out"),
    path("steward/", household.steward, name="house-steward"),
    path("acting-steward/", household.acting_steward, name="house-acting-steward"),
    path("succession/<uuid:who>/", succession.show, name="house-succession"),
    path("succession/<uuid:who>/confirm/", succession.confirm, name="succession-confirm"),
    path("line/place/", line.place, name="line-place"),
    path("line/pass-over/", line.pass_over, name="line-pass-over"),
    path("line/put-back/", line.put_back, name="line-put-back"),
    path("line/reset/", line.reset, name="line-reset"),
    path("line/custom/", line.custom, name="line-custom"),
    path("consent/<uuid:asked>/", gifts.consent, name="household-consent"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("of-house/<uuid:pk>/", include(of_a_house)),
    path("<uuid:pk>/narrator/move/", household.move, name="narrator-move"),
    path("<uuid:pk>/give/glory/", gifts.glory, name="give-glory"),
    path("<uuid:pk>/give/coin/", gifts.coin, name="give-coin"),
    path("<uuid:pk>/spend-influence/", gifts.influence, name="spend-influence"),
]
