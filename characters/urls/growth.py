from django.urls import URLResolver, include, path

from characters.views import growth, narrating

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
    path("impose/", narrating.impose, name="narrator-impose"),
    path("lift/", narrating.lift, name="narrator-lift"),
    path("take-away/", narrating.take_away, name="narrator-take-away"),
    path("adjust/", narrating.adjust, name="narrator-adjust"),
    path("remove-adjustment/", narrating.remove_adjustment, name="narrator-remove-adjustment"),
    path("cohort/", narrating.link_cohort, name="character-cohort"),
    path("reopen/", narrating.reopen, name="narrator-reopen"),
    path("leave/", narrating.leave, name="narrator-leave"),
    path("bring-back/", narrating.bring_back, name="narrator-bring-back"),
]

urlpatterns: list[URLResolver] = [
    path("<uuid:pk>/grow/", include(growing)),
    path("<uuid:pk>/narrator/", include(by_the_narrator)),
]
