"""A rival house, made whole: hidden, straight into play, and taking no turns."""

from dataclasses import asdict

from campaigns.actions import lock
from campaigns.models import Seat, State, Visibility
from campaigns.services.cast import make_undoable
from houses.events import RivalCreated
from houses.ledger import HouseLedger
from houses.models import House
from houses.services import holdings
from rules.sifrp.houses.rivals.new import Rival


def add(rival: Rival, *, by: Seat) -> House:
    """The caller has begun the action."""
    lock(by)
    founding, estate = rival.founding, rival.estate
    house = House(
        campaign=by.campaign,
        kind="house",
        name=estate.name,
        state=State.APPROVED,
        is_shared=True,
        visibility=Visibility.HIDDEN,
        liege=estate.realm.liege if estate.realm else "",
        motto=rival.motto,
        arms=asdict(rival.arms),
        founding=vars(founding.notes),
    )
    house.realm = estate.realm.slug if estate.realm else ""
    house.save()
    make_undoable(house, by)
    ledger = HouseLedger(house, by)
    holdings.add_all(ledger, estate.holdings)
    ledger.lines.clear()  # The Holdings page lists them.
    ledger.shift(estate.resources)
    history = ", ".join(str(each.historical_event) for each in founding.history)
    ledger.record(RivalCreated(), f"{house} enters play.", note=f"Historical events: {history}.")
    return house
