"""A called roll is an ordinary one, with the Narrator's modifier besides the player's own."""

from campaigns import kinds
from campaigns.models import Call, Event, Seat, Subject
from campaigns.problems import Refusal
from knights.events import D20Rolled
from knights.forms.play import LARGEST_MODIFIER
from knights.models import Knight
from knights.services.rewards import checkable, in_play
from rules.pendragon import stats
from rules.pendragon.sheet import Sheet
from rules.store import pendragon

MODIFIERS = range(LARGEST_MODIFIER, -LARGEST_MODIFIER - 1, -1)  # In the order of the sheet's list.


def tests(seat: Seat) -> dict[str, dict[str, str]]:
    book = pendragon(seat.campaign)
    attributes = {f"attribute:{slug}": each.name for slug, each in book.attributes.items()}
    return checkable(in_play(seat).exclude(player=None), seat) | {"Attributes": attributes}


def can_roll(subject: Subject, test: str) -> bool:
    sheet = Knight.objects.get(pk=subject.pk).sheet(pendragon(subject.campaign))
    return bool(stats.stat_or_specialty(sheet, test))


def stat_for(sheet: Sheet, call: Call) -> str:
    """A culture's specialty answers for the skills that it replaces."""
    if not (stat := stats.stat_or_specialty(sheet, call.test)):
        raise Refusal(f"{call} is not on {sheet.name}’s sheet.")
    return stat.key


def verdict(call: Call, event: Event) -> tuple[str, bool]:
    roll = event.payload_as(D20Rolled).roll
    return f"{roll.total} against {roll.value}, {roll.outcome.lower()}", roll.succeeds


CALL_RULES = kinds.CallRules(
    tests,
    term="Modifier",
    numbers={n: f"{n:+}" if n else "None" for n in MODIFIERS},
    usual=0,
    field="stat",
    verdict=verdict,
    can_roll=can_roll,
    for_zero="No modifier",
)
