from django.urls import path

from characters.views import horses

urlpatterns = [
    path("<uuid:pk>/horses/<uuid:horse>/", horses.show, name="horse"),
    path("<uuid:pk>/horses/<uuid:horse>/barding/", horses.wear, name="horse-barding"),
    path("<uuid:pk>/horses/<uuid:horse>/buy/", horses.buy_barding, name="horse-buy-barding"),
    path("<uuid:pk>/horses/<uuid:horse>/recover/", horses.recover, name="horse-recover"),
    path("<uuid:pk>/animal/", horses.animal, name="character-animal"),
]
