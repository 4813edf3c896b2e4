"""Destiny and fatigue, used away from one's own dice."""

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services import qualities
from dice.core.source import Dice, fair
from rules.sifrp import choices, deeds, harm, states
from rules.sifrp.catalog.deeds import Twist
from rules.sifrp.derived import Derived
from rules.sifrp.destiny import tempt_fate

VERBS = {"spend": "spends Destiny", "burn": "burns Destiny", "fatigue": "takes fatigue"}


def use_point(ledger: Ledger, how: str, own: Derived, dice: Dice) -> tuple[bool, str]:
    """Spend or burn one. Returns whether it takes effect, and what there is to tell of that."""
    ledger.move("destiny", "destiny_burned" if how == "burn" else "destiny_spent")
    return tempt_fate(own.standing, dice) if how == "spend" else (True, "")


@one_action()
def use_twist(
    character: Character,
    twist: Twist,
    *,
    note: str = "",
    drawback: object = None,
    target: str = "",
    cancels: Event | None = None,
    by: Seat,
    dice: Dice = fair,
) -> Event:
    """`target` and `cancels` are only logged: what befalls others is a scene's to apply."""
    ledger = Ledger.in_play(character, by)
    if twist.is_hidden:
        raise Refusal(f"A house rule has put “{twist}” out of use.")
    own = Derived(character.sheet(ledger.book))
    if why := _why_not(twist, own):
        raise Refusal(why)
    holds, told = True, ""
    if twist.costs == "fatigue":
        harm.check_room(own.sheet, "fatigue", 1)
        ledger.add("fatigue", 1)
    else:
        holds, told = use_point(ledger, twist.costs, own, dice)
    if holds:
        character.states = sorted(states.changed(own.sheet, filter(None, [twist.begins])))
        for number in twist.clears:
            ledger.add(number, -getattr(character, number))
        if twist.quells:
            told = _quell(ledger, drawback)
        if twist.effect == "escape" and harm.is_dead(own.sheet):
            ledger.add("wounds", harm.limit_of(own.sheet, "wounds") - 1 - character.wounds)
    aimed = f" on {target}" if target else ""
    text = f"{character} {VERBS[twist.costs]}{aimed}: “{twist}”. {told}".strip()
    undo = states.difference(own.sheet.states, character.states)
    details = {"undo": undo, "holds": holds, "cancels": cancels and str(cancels.pk)}
    return ledger.record("destiny", text, note=note, details=details)


def _why_not(twist: Twist, own: Derived) -> str:
    """Nothing is paid for what would change nothing."""
    sheet = own.sheet
    if twist.effect != "escape" and (dead := harm.why_dead(sheet)):
        return dead
    if twist.begins in sheet.states:
        return f"{sheet.name} has that already: {sheet.book.situations[twist.begins].name.lower()}."
    if twist.clears and not any(deeds.harm_of(sheet, each) for each in twist.clears):
        return f"{sheet.name} has no {' or '.join(twist.clears)} to shed."
    return ""


def _quell(ledger: Ledger, key: object) -> str:
    row = qualities.find(ledger.character, key) if key else None
    if not row or row.is_quelled or not row.held(ledger.book).quality.is_drawback:
        raise Refusal("Choose the drawback whose penalties end.")
    label = choices.label(row.held(ledger.book), ledger.book)
    ledger.alter(label, "overcome", row, is_quelled=True)
    return f"{label} no longer hinders them."
