"""What a house is called and known by, and what the Narrator decides about it."""

from dataclasses import asdict

from campaigns.actions import one_action
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from houses.events import HouseChanged
from houses.ledger import HouseLedger
from houses.models import House
from houses.services import actions, fortunes, turns
from rules.heraldry import Arms


@one_action()
def write(house: House, field: str, text: str, *, seen: str, by: Seat) -> None:
    ledger = HouseLedger.in_draft_or_play(house, by)
    drafts.check_unchanged(getattr(house, field), seen=seen, new=text)
    said = f"The {field} of {house} is now “{text}”." if text else f"{house} has no {field}."
    _change(ledger, field.title(), text or "none", said, **{field: text})


@one_action()
def bear_arms(house: House, arms: Arms, *, by: Seat) -> None:
    ledger = HouseLedger.in_draft_or_play(house, by)
    if arms.fault:
        raise Refusal(arms.fault)
    said = f"{house} has new arms: {arms.blazon}."
    _change(ledger, "Arms", "changed", said, arms=asdict(arms), arms_picture_id=None)


@one_action()
def set_active(house: House, is_active: bool, *, by: Seat) -> None:
    ledger = HouseLedger.in_play(house, by)
    if not is_active:
        turns.check_settled(house)
        for kind in (actions.PROPOSAL, fortunes.PROPOSAL):
            turns.withdraw_proposals(house, kind, by)
    said = f"{house} {'now rolls' if is_active else 'no longer rolls'} House Fortunes."
    _change(
        ledger, "House Fortunes", "started" if is_active else "stopped", said, is_active=is_active
    )


def _change(ledger: HouseLedger, what: str, shown: str, said: str, **fields: object) -> None:
    house = ledger.house
    ledger.alter(what, shown, house, **fields)
    if ledger.lines and house.in_play:
        ledger.record(HouseChanged(), said)
    elif ledger.lines:
        drafts.save_draft(house, said, ledger.by)
