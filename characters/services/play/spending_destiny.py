"""Destiny and fatigue, used away from one's own dice."""

from uuid import uuid4

from campaigns.actions import one_action, outcome_of
from campaigns.ledger import save
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.events.play import DestinyUsed
from characters.ledger import Ledger
from characters.models import Character
from characters.services.growth import qualities
from dice.core.source import Dice, fair
from rules.sifrp.catalog.special_tests import DestinyUse
from rules.sifrp.character import choices, states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.rolling import special_tests
from rules.sifrp.rolling.destiny import takes_effect

VERBS = {
    "spend": "spends a Destiny Point",
    "burn": "burns a Destiny Point",
    "fatigue": "takes 1 fatigue",
}


def use_point(ledger: Ledger, how: str, own: Derived, dice: Dice) -> tuple[bool, str]:
    """Spend or burn one. Returns whether it takes effect, and what there is to tell of that."""
    ledger.move("destiny", "destiny_burned" if how == "burn" else "destiny_spent")
    return takes_effect(own.base_context, dice) if how == "spend" else (True, "")


@one_action()
def apply_destiny_use(
    character: Character,
    destiny_use: DestinyUse,
    *,
    note: str = "",
    drawback: object = None,
    target: str = "",
    follows: Event | None = None,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """`target` is only logged: what befalls others is a scene's to apply.

    What the point buys is the event's outcome, which another's Destiny can take back.
    """
    ledger = Ledger.in_play(character, by)
    if destiny_use.is_hidden:
        raise Refusal(f"A house rule has turned off “{destiny_use}”.")
    own = Derived(character.sheet(ledger.book))
    if why := _why_not(destiny_use, own):
        raise Refusal(why)
    holds, said = True, ""
    if destiny_use.costs == "fatigue":
        harm.check_room(own.sheet, "fatigue", 1)
        ledger.add("fatigue", 1)
    else:
        holds, said = use_point(ledger, destiny_use.costs, own, dice)
    save(character, by=by)
    with outcome_of(pk := uuid4()):
        if holds:
            said = _take_effect(ledger, destiny_use, own, drawback) or said
        aimed = f" on {target}" if target else ""
        text = f"{character} {VERBS[destiny_use.costs]}{aimed}: “{destiny_use}”. {said}".strip()
        return ledger.record(DestinyUsed(holds=holds), text, note=note, follows=follows, pk=pk)


def _take_effect(ledger: Ledger, destiny_use: DestinyUse, own: Derived, drawback: object) -> str:
    """Returns what there is to tell of it."""
    character = ledger.character
    character.set_states(states.changed(own.sheet, filter(None, [destiny_use.begins])))
    for number in destiny_use.clears:
        ledger.add(number, -getattr(character, number))
    if destiny_use.effect == "escape" and harm.is_dead(own.sheet):
        ledger.add("wounds", harm.limit_of(own.sheet, "wounds") - 1 - character.wounds)
    return _end_drawback(ledger, drawback) if destiny_use.ends_drawback else ""


def _why_not(destiny_use: DestinyUse, own: Derived) -> str:
    """Nothing is paid for what would change nothing."""
    sheet = own.sheet
    if destiny_use.effect != "escape" and (dead := harm.why_dead(sheet)):
        return dead
    if destiny_use.begins in sheet.states:
        state = sheet.book.situations[destiny_use.begins]
        return f"{sheet.name} already has the effect “{state.name}”."
    if destiny_use.clears and not any(
        special_tests.harm_of(sheet, each) for each in destiny_use.clears
    ):
        return f"{sheet.name} has no {' or '.join(destiny_use.clears)} to remove."
    return ""


def _end_drawback(ledger: Ledger, key: object) -> str:
    row = qualities.find(ledger.character, key) if key else None
    if not row or row.penalties_removed or not row.held(ledger.book).quality.is_drawback:
        raise Refusal("Choose the drawback whose penalties end.")
    label = choices.label(row.held(ledger.book), ledger.book)
    ledger.alter(label, "overcome", row, penalties_removed=True)
    return f"{label} no longer gives any penalty."
