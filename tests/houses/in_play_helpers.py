"""Houses in play with given scores, without a founding or the Narrator's desk."""

from django.db import transaction

from campaigns.actions import lock
from campaigns.models import State
from houses.models import House
from houses.services.entering_play import take_its_place
from rules.store import rulebook


@transaction.atomic
def enter_house(name, realm, resources, *, is_hidden=False, by):
    lock(by)
    house = House.objects.create(
        campaign=by.campaign,
        kind="house",
        is_shared=True,
        is_hidden=is_hidden,
        is_active=not is_hidden,
        state=State.APPROVED,
        name=name,
        realm=realm,
        liege=rulebook(by.campaign).realms[realm].liege if realm else "",
    )
    take_its_place(house, resources, by)
    return house
