"""What the Narrator does to a character's qualities and numbers."""

from campaigns.actions import one_action
from campaigns.events import Adjusted
from campaigns.models import Event, Request, Seat
from campaigns.problems import Refusal
from campaigns.services import requests
from characters.ledger import NUMBERS, OF_BEASTS, Ledger
from characters.models import Character, SheetAdjustment
from characters.services.growth import qualities, quality_requests
from characters.services.horses import riding
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.files.documents import LONGEST_LIST
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices, derived, growth
from rules.sifrp.character.sheet import HIGHEST_RANK, Held, Origin, Sheet
from rules.sifrp.combat import harm
from rules.sifrp.economy.money import COINS
from rules.sifrp.ranks import TONGUE, written_rank

LARGEST_ADJUSTMENT = 100
COIN_NAMES = {"gd": "Coin, in dragons", "ss": "Coin, in stags", "cp": "Coin, in pennies"}


def adjustable(sheet: Sheet) -> dict[str, dict[str, str]]:
    """Every number with its name, by heading. A reserved point belongs to its request."""
    book = sheet.book
    counts = {key: name for key, name in NUMBERS.items() if key not in ("coin", "destiny_reserved")}
    if sheet.beast:
        return {
            "Harm": {key: NUMBERS[key] for key in OF_BEASTS},
            "Derived numbers (until you remove the change)": {
                key: each.name for key, each in derived.Derived(sheet).numbers.items()
            },
        }
    return {
        "Rewards, Destiny and harm": counts | COIN_NAMES,
        "Derived numbers (until you remove the change)": derived.NUMBERS,
        "Abilities": {slug: book.test_name(slug) for slug in book.abilities},
        "Languages": {TONGUE + name: name for name in sheet.languages},
        "Specialties": {slug: book.test_name(slug) for slug in book.specialties},
    }


@one_action()
def impose(character: Character, quality: Quality, choice: str, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    if not quality.is_drawback:
        raise Refusal(f"{quality} is not a drawback.")
    held = Held(quality, choice, Origin.IMPOSED)
    quality_requests.check_taking(CharacterValidation(character, ledger.book), held)
    qualities.gain(ledger, held)
    text = f"The Narrator gives {character} the drawback {choices.label(held, ledger.book)}."
    return ledger.record(Adjusted(), text, for_player=False)


@one_action()
def lift(character: Character, key: object, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    held = qualities.find(character, key).held(ledger.book)
    label = choices.label(held, ledger.book)
    if held.origin != Origin.IMPOSED:
        raise Refusal(f"The Narrator did not give {label}, so it must be bought off instead.")
    waiting = character.requests.filter(answer=Request.Answer.WAITING)
    for request in waiting.filter(kind=quality_requests.BUY_OFF, key=held.key):
        requests.withdraw(request, by=by)
        character.refresh_from_db()
    qualities.lose(ledger, held)
    return ledger.record(
        Adjusted(), f"{character} no longer has the drawback {label}.", for_player=False
    )


@one_action()
def take_away(character: Character, row: object, reason: str, *, by: Seat) -> Event:
    """The invested point is gone for good, so it counts among the burned."""
    ledger = Ledger.in_play(character, by)
    held = qualities.find(character, row).held(ledger.book)
    label = choices.label(held, ledger.book)
    if held.quality.is_drawback:
        raise Refusal(f"{label} is not a benefit.")
    qualities.lose(ledger, held)
    ledger.add("destiny_burned", 1)
    text = f"{character} loses {label} and the Destiny Point invested in it."
    event = ledger.record(Adjusted(), text, for_player=False, note=reason)
    posts.settle_head(character.house_id, by)
    return event


@one_action()
def adjust(character: Character, number: str, amount: int, reason: str, *, by: Seat) -> Event:
    """`number` is one of `adjustable`. A limit that this breaks is flagged on the sheet."""
    ledger = Ledger.in_play(character, by)
    sheet = character.sheet(ledger.book)
    if not any(number in group for group in adjustable(sheet).values()):
        raise Refusal("Choose what to change from the list.")
    if number in COINS:
        name = "coin"
        ledger.add("coin", amount * COINS[number])
    elif number in NUMBERS:
        name = NUMBERS[number]
        if number in ledger.book.conditions:
            harm.check_room(sheet, number, amount)
        ledger.add(number, amount)
    elif number in derived.NUMBERS:
        name = derived.NUMBERS[number]
        if abs(amount) > LARGEST_ADJUSTMENT:
            raise Refusal(f"{name} can be adjusted by at most {LARGEST_ADJUSTMENT}.")
        if len(sheet.adjustments) >= LONGEST_LIST:
            raise Refusal(f"A sheet has room for {LONGEST_LIST} adjustments. Remove one first.")
        row = SheetAdjustment(character=character, number=number, amount=amount, reason=reason)
        ledger.gain(label_of(row), row)
    else:
        name = growth.rank_name(ledger.book, number)
        least = 1 if number in ledger.book.abilities else 0
        if not least <= sheet.rank(number) + amount <= HIGHEST_RANK:
            now = written_rank(number, sheet.rank(number))
            raise Refusal(f"{name} is {now}, and can be from {least} to {HIGHEST_RANK}.")
        ledger.add_ranks(number, amount)
    text = f"The Narrator adjusts {character}'s {name}."
    event = ledger.record(Adjusted(), text, for_player=False, note=reason)
    riding.follow_animal(character, event, by)
    return event


@one_action()
def remove_adjustment(character: Character, key: object, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    if not (row := character.adjustments.filter(pk=str(key)).first()):
        raise Refusal(f"{character} no longer has that adjustment.")
    label = label_of(row)
    ledger.lose(label, row)
    return ledger.record(
        Adjusted(),
        f"The adjustment {label} is removed from {character}.",
        for_player=False,
        note=row.reason,
    )


def label_of(adjustment: SheetAdjustment) -> str:
    return f"{adjustment.amount:+} {derived.NUMBERS[adjustment.number]}"
