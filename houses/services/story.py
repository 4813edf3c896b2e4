"""What a house is called and known by, and what the Narrator decides about it."""

from dataclasses import asdict

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.models import Seat, Visibility
from campaigns.problems import Refusal
from campaigns.services import drafts
from houses import people
from houses.events import HouseChanged, HouseHiddenOrRevealed
from houses.ledger import HouseLedger
from houses.models import House
from houses.services import actions, fortunes, turns
from rules.heraldry import Arms
from rules.services.house_rules import publish_held_by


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


@one_action()
def set_hidden(house: House, is_hidden: bool, *, by: Seat) -> None:
    """What was logged in secret stays secret, and what the players have read stays read."""
    ledger = HouseLedger.in_draft_or_play(house, by)
    if is_hidden != house.is_open:
        return
    if is_hidden and people.is_named_on_a_sheet(house):
        raise Refusal(f"{house} cannot be hidden while a visible character belongs to it.")
    # Both are logged in the open, which is what changes the players' open pages.
    house.visibility = Visibility.OPEN
    now = "hidden from the players" if is_hidden else "revealed"
    ledger.record(HouseHiddenOrRevealed(), f"{house} is {now}.")
    rows.put(house, "visibility", Visibility.at_first(is_hidden), by=by)
    if not is_hidden:
        publish_held_by(house, by)


def _change(ledger: HouseLedger, what: str, shown: str, said: str, **fields: object) -> None:
    house = ledger.house
    ledger.alter(what, shown, house, **fields)
    if ledger.lines and house.in_play:
        ledger.record(HouseChanged(), said)
    elif ledger.lines:
        drafts.save_draft(house, said, ledger.by)
