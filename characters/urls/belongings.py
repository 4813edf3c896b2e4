from django.urls import path

from characters.views import gear, ledger

urlpatterns = [
    path("<uuid:pk>/gear/", gear.show, name="character-gear"),
    path("<uuid:pk>/ledger/", ledger.show, name="character-ledger"),
]
