from django.urls import path

from characters.views import gear, ledger, rewards

urlpatterns = [
    path("<uuid:pk>/gear/", gear.show, name="character-gear"),
    path("<uuid:pk>/gear/buy/", gear.buy, name="gear-buy"),
    path("<uuid:pk>/gear/part-with/", gear.part_with, name="gear-part-with"),
    path("<uuid:pk>/gear/rename/", gear.rename, name="gear-rename"),
    path("<uuid:pk>/gear/pay/", gear.pay, name="gear-pay"),
    path("<uuid:pk>/gear/loot/", gear.loot, name="gear-loot"),
    path("<uuid:pk>/ledger/", ledger.show, name="character-ledger"),
    path("award/", rewards.award, name="party-award"),
    path("refresh-destiny/", rewards.refresh_destiny, name="party-refresh-destiny"),
]
