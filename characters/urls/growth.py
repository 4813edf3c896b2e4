from django.urls import URLPattern, URLResolver, include, path

from characters.views import growth, narrating, npcs

growing = [
    path("", growth.show, name="character-growth"),
    path("rank/", growth.rank, name="growth-rank"),
    path("tongue/", growth.tongue, name="growth-tongue"),
    path("destiny/", growth.destiny, name="growth-destiny"),
    path("take/", growth.take, name="growth-take"),
    path("give-up/", growth.give_up, name="growth-give-up"),
    path("buy-off/", growth.buy_off, name="growth-buy-off"),
    path("companion/", growth.name_companion, name="growth-companion"),
]

by_the_narrator = [
    path("", narrating.show, name="character-narrator"),
    path("rank/", narrating.set_rank, name="npc-rank"),
    path("cohort/", narrating.link_cohort, name="character-cohort"),
    path("bring-back/", narrating.bring_back, name="narrator-bring-back"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("npc/", npcs.create_npc, name="npc-create"),
    path("rival-house/", npcs.create_rival_house, name="rival-house-create"),
    path("<uuid:pk>/grow/", include(growing)),
    path("<uuid:pk>/narrator/", include(by_the_narrator)),
]
