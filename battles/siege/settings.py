"""The battle rules that a campaign may switch on."""

from typing import Any

from battles.models import OptionalRules
from campaigns.actions import lock, one_action
from campaigns.events import SettingChanged
from campaigns.models import Seat
from campaigns.services.log import record

# By column: its name, and what it adds.
RULES = {
    "facing": (
        "Facing",
        "Attacks on a flank or the rear gain dice, and turning takes an order.",
    ),
    "formations": ("Formations", "Units can form a wedge, a shield wall, a phalanx and more."),
    "siege": ("Siege weapons", "Houses can buy engines, rams, towers, ladders and wildfire."),
}


def context(seat: Seat) -> dict[str, Any]:
    row = OptionalRules.objects.filter(campaign=seat.campaign_id).first()
    return {
        "battle_rules": [
            (key, *words, bool(row and getattr(row, key))) for key, words in RULES.items()
        ]
    }


@one_action()
def switch(rule: str, *, on: bool, by: Seat) -> None:
    lock(by)
    row, _ = OptionalRules.objects.get_or_create(campaign_id=by.campaign_id)
    if getattr(row, rule) != on:
        setattr(row, rule, on)
        row.save()
        name = RULES[rule][0].lower()
        record(by, SettingChanged(), f"Battles {'now' if on else 'no longer'} use {name}.")
