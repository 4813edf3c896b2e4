"""The dice of character creation. Each table is rolled once, into the log."""

from campaigns.actions import one_action
from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import drafts, requests
from campaigns.services.log import record
from characters.events.builder import RolledForCreation
from characters.models import Character, CreationRoll
from characters.validation import CharacterValidation
from dice.core.plain import Sum, throw
from dice.core.source import Dice, fair
from dice.core.typed import are_real
from dice.records import RollRecord
from rules.entries import row_for
from rules.sifrp.catalog.people import CONCEPT
from rules.sifrp.character.sheet import HIGHEST_RANK
from rules.sifrp.economy import purse
from rules.store import rulebook

KIND = "creation-roll"
TABLES = {
    "age": "Age",
    "status": "Status",
    **{part: part.title() for part in CONCEPT},
    "coin": "Starting coin",
}


@one_action()
def roll_table(character: Character, table: str, *, by: Seat, dice: Dice = fair) -> Event:
    _open(character, table, by)
    validation = CharacterValidation(character, rulebook(by.campaign))
    if table in validation.rolls:
        raise Refusal(f"{TABLES[table]} is already rolled. Only the Narrator can allow a new roll.")
    if table == "coin":
        rolled = RollRecord.of_test(purse.starting_test(validation.sheet).roll(dice))
        result, fingerprint = f"{max(rolled.total or 0, 0)} gd", purse.fingerprint(validation.sheet)
    else:
        thrown = throw(Sum(((3 if table == "age" else 2, 6),)), dice)
        rolled = RollRecord.of_throw(TABLES[table], thrown)
        result, fingerprint = _apply(validation, table, thrown.total), ""
    rolled = rolled.but(outcome=result, is_good=True)  # No row of these tables is a failure.
    text = f"Rolled {rolled.total} for {TABLES[table].lower()}: {result}."
    payload = RolledForCreation(roll=rolled, real_dice=are_real(dice))
    event = record(by, payload, text, subject=character, for_player=True)
    CreationRoll.objects.create(
        character=character,
        table=table,
        total=rolled.total or 0,
        result=result,
        fingerprint=fingerprint,
        event=event,
    )
    character.version += 1
    character.save()
    return event


def _apply(validation: CharacterValidation, table: str, total: int) -> str:
    character, book = validation.character, validation.book
    if table == "age":
        age = row_for(total, book.ages)
        character.age = age.slug
        return age.name
    if table == "status":
        station = row_for(total, book.stations)
        held = min(station.status, validation.highest_status)
        gained = validation.sheet.advances.get("status", 0)
        character.set_rank("status", min(max(held + gained, 1), HIGHEST_RANK))
        return station.name + (f", limited to {held} by the house" if held < station.status else "")
    line: str = getattr(row_for(total, book.prompts), table)
    character.concept[table] = list(dict.fromkeys([*character.concept.get(table, []), line]))
    return line


@one_action()
def another_roll(character: Character, table: str, *, by: Seat) -> None:
    """The Narrator allows it; a player asks."""
    _open(character, table, by)
    if not character.creation_rolls.filter(table=table, set_aside=False).exists():
        raise Refusal(f"{TABLES[table]} is not rolled yet. You can roll it now.")
    title = f"A new roll for {character}'s {TABLES[table].lower()}"
    requests.ask_or_allow(character, KIND, title, by=by, key=table)


def grant(request: Request, by: Seat) -> None:
    drafts.open_draft(request.subject, by)
    CreationRoll.objects.filter(character=request.subject_id, table=request.key).update(
        set_aside=True
    )


def _open(character: Character, table: str, by: Seat) -> None:
    drafts.open_draft(character, by)
    if table == "coin" and character.was_reopened:
        raise Refusal("Starting coin has been paid, and is not rolled again.")
