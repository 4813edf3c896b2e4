"""What a player keeps up on the sheet: squires, horses, gear, money, texts and ideals."""

from typing import Any
from uuid import UUID

from campaigns.actions import lock, one_action
from campaigns.forms import LONGEST_TEXT
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from knights.events import BelongingsChanged, IdealChosen
from knights.ledger import KnightLedger, money
from knights.models import Belonging, Knight
from rules.pendragon import ideals

MOST_BELONGINGS = 200  # Added by hand. A file holds more, for what winters and inheritance bring.
MOST_FEATURES_IN_PLAY = 20  # Scars and years add to the three of a new character.


@one_action()
def gain(knight: Knight, *, by: Seat, **fields: Any) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if knight.belongings.count() >= MOST_BELONGINGS:
        raise Refusal(f"A sheet has room for {MOST_BELONGINGS} belongings. Remove one first.")
    row = Belonging(knight=knight, **fields)
    ledger.gain(row.name, row, row.quantity)
    return ledger.record(
        BelongingsChanged(), f"{knight} adds {row} ({row.kind}) to the sheet.", note=row.note
    )


@one_action()
def amend(knight: Knight, key: UUID, *, by: Seat, **fields: Any) -> None:
    ledger = KnightLedger.in_play(knight, by)
    row = belonging(knight, key)
    ledger.alter(row.name, "changed", row, **fields)
    if ledger.lines:
        ledger.record(BelongingsChanged(), f"{knight} edits {row}.", note=row.note)


@one_action()
def lose(knight: Knight, key: UUID, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    row = belonging(knight, key)
    ledger.lose(row.name, row, row.quantity)
    return ledger.record(BelongingsChanged(), f"{knight} no longer has {row}.")


@one_action()
def count_money(knight: Knight, pence: int, reason: str, *, by: Seat) -> Event:
    ledger = KnightLedger.in_play(knight, by)
    if not pence:
        raise Refusal("Enter some pounds or pence.")
    ledger.add("money", pence)
    text = f"{knight} {'receives' if pence > 0 else 'spends'} {money(abs(pence))}."
    return ledger.record(BelongingsChanged(), text, note=reason)


@one_action()
def pick_ideal(knight: Knight, slug: str, *, by: Seat) -> Event:
    """Once, or the two bonuses could be swapped between one blow and the next."""
    ledger = KnightLedger.in_play(knight, by)
    if not (ideal := ideals.contested(ledger.sheet).get(slug)):
        raise Refusal(f"{knight} does not have to choose between that ideal and another.")
    if slug in knight.picks:
        raise Refusal(f"{knight} has already chosen to be {ideal.name}.")
    if ideal.excludes in knight.picks and not by.is_narrator:
        raise Refusal(f"{knight} has already chosen an ideal. Only the Narrator can change it.")
    picks = [each for each in knight.picks if each != ideal.excludes]
    ledger.alter("Ideal", "chosen", knight, picks=[*picks, slug])
    return ledger.record(IdealChosen(), f"{knight} chooses to be {ideal.name}.")


@one_action()
def write(knight: Knight, field: str, text: str, *, seen: str, by: Seat) -> None:
    lock(by, knight)
    if field != "notes" and not (field == "description" and knight.in_play):
        raise Refusal("That text cannot be changed on the sheet.")
    drafts.rewrite(knight, field, text, LONGEST_TEXT, seen=seen, by=by)


@one_action()
def set_features(knight: Knight, features: list[str], *, seen: str, by: Seat) -> None:
    ledger = KnightLedger.in_play(knight, by)
    drafts.check_unchanged(features_text(knight), seen=seen, new="; ".join(features))
    if len(features) > max(MOST_FEATURES_IN_PLAY, len(knight.features)):
        raise Refusal(f"A sheet has room for {MOST_FEATURES_IN_PLAY} distinctive features.")
    ledger.alter("Distinctive features", "changed", knight, features=features)
    if ledger.lines:
        text = f"{knight}’s distinctive features change."
        ledger.record(BelongingsChanged(), text, note=features_text(knight))


def features_text(knight: Knight) -> str:
    return "; ".join(knight.features)


def belonging(knight: Knight, key: UUID) -> Belonging:
    if row := knight.belongings.filter(pk=key).first():
        return row
    raise Refusal(f"That is no longer on {knight}’s sheet.")
