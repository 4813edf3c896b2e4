"""Tests rolled from the sheet."""

from django.db import transaction

from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import lock, record
from characters.models import Character
from dice import records
from dice.core.source import Dice, fair
from rules.sifrp.attempts import Attempt
from rules.sifrp.pools import build_test
from rules.store import rulebook


@transaction.atomic
def roll_test(
    character: Character,
    attempt: Attempt,
    *,
    difficulty: int | None,
    audience: str,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    lock(by, character)
    if not character.in_play:
        raise Refusal(f"{character} is not in play.")
    test = build_test(character.sheet(rulebook()), attempt).test
    rolled = records.of_test(test.roll(dice, difficulty))
    return record(
        by,
        "roll",
        records.sentence(rolled),
        subject=character,
        for_player=True,
        audience=audience,
        details={"roll": rolled},
    )
