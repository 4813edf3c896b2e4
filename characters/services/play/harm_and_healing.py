"""Harm, and the states that a character is in."""

from collections.abc import Mapping
from enum import Enum

from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from campaigns.words import counted
from characters.ledger import NUMBERS, RESERVES, Ledger
from characters.models import Character
from characters.services.horses import riding
from rules.sifrp.catalog.people import Disposition
from rules.sifrp.character import states
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm

TRACKS = ("damage", "influence", "injuries", "wounds", "fatigue", "frustration")
MENDED_BY_A_TEST = ("injuries", "wounds")


class Step(Enum):
    """A tap on minus or plus. It counts from the sheet as it is, which a page may not show yet."""

    MORE = 1
    FEWER = -1


@one_action()
def take_hit(
    character: Character,
    amount: int,
    *,
    less_armor: bool = False,
    injuries: int = 0,
    wound: bool = False,
    by: Seat,
) -> Event:
    ledger, own = _open(character, by)
    return suffer(ledger, *hit(own, amount, less_armor, injuries, wound))


def hit(
    own: Derived, amount: int, less_armor: bool, injuries: int, wound: bool
) -> tuple[dict[str, int], str]:
    """What is taken, and the words for it."""
    stopped = min(own.armor_rating.value, amount) if less_armor else 0
    taken = harm.take_hit(own, amount - stopped, injuries=injuries, wound=wound)
    armor = f", and armor stops {stopped} of it" if stopped else ""
    text = f"{own.sheet.name} is hit for {amount} damage{armor}."
    if wound:
        text += f" Taking a wound stops {'the rest' if stopped else 'all of it'}."
    return taken, text + say_softened(own, "injuries", injuries, amount - stopped)


@one_action()
def take_influence(
    character: Character,
    amount: int,
    *,
    disposition: Disposition | None = None,
    frustration: int = 0,
    by: Seat,
) -> Event:
    """The rating of `disposition` comes off first. The log does not name it."""
    ledger, own = _open(character, by)
    left = max(amount - disposition.rating, 0) if disposition else amount
    taken = harm.take_influence(own, left, frustration=frustration)
    after = ", after subtracting the Disposition Rating" if disposition else ""
    text = f"{character} takes {left} Influence{after}."
    return suffer(ledger, taken, text + say_softened(own, "frustration", frustration, left))


@one_action()
def set_track(character: Character, track: str, count: int | Step, *, by: Seat) -> Event | None:
    ledger, own = _open(character, by)
    taken, text = by_hand(own, track, count, by)
    return suffer(ledger, taken, text) if taken else None


def by_hand(own: Derived, track: str, count: int | Step, by: Seat) -> tuple[dict[str, int], str]:
    """What is taken to bring a track to that count, and the words for it."""
    sheet = own.sheet
    now = getattr(sheet, track) if track in RESERVES else sheet.conditions[track]
    more = max(count.value, -now) if isinstance(count, Step) else count - now
    if more < 0 and track in MENDED_BY_A_TEST and not by.is_narrator:
        raise Refusal(f"{NUMBERS[track]} are removed only by a recovery roll, or by the Narrator.")
    if more > 0 and track in own.sheet.book.conditions:
        harm.check_room(own.sheet, track, more)
    elif more > 0 and now + more > (own.health if track == "damage" else own.composure).value:
        raise Refusal(f"{sheet.name} has no {RESERVES[track]} left to lose.")
    if not more:
        return {}, ""
    if track in RESERVES:
        change = f"{'loses' if more > 0 else 'regains'} {abs(more)} {RESERVES[track]}"
    else:
        condition = own.sheet.book.conditions[track]
        amount = counted(abs(more), condition.one, condition.name.lower())
        change = f"{'takes' if more > 0 else 'recovers from'} {amount}"
    return {track: more}, f"{sheet.name} {change}."


@one_action()
def switch_state(character: Character, key: str, *, on: bool, by: Seat) -> None:
    ledger, own = _open(character, by)
    switch = next((each for each in states.switches(own) if each.key == key), None)
    if not switch:
        raise Refusal(f"That effect does not apply to {character}.")
    if on == (key in character.states):
        return
    if key in states.set_by_dice(own.sheet) and not by.is_narrator:
        raise Refusal(f"{switch.label}: only a roll or the Narrator can change this.")
    if on and switch.barred:
        raise Refusal(f"{switch.label}: {switch.barred.lower()}.")
    if on and switch.situation.per:
        character.used[key] = switch.situation.per
    character.set_states(states.changed(own.sheet, [key if on else f"-{key}"]))
    ledger.record(Harmed(), f"“{switch.label}” {'starts' if on else 'ends'} for {character}.")


def suffer(
    ledger: Ledger, taken: Mapping[str, int], text: str, follows: Event | None = None
) -> Event:
    character = ledger.character
    before = harm.health_warnings(Derived(character.sheet(ledger.book)))
    for number, amount in taken.items():
        ledger.add(number, amount)
    after = harm.health_warnings(Derived(character.sheet(ledger.book)))
    warnings = [each for each in after if each not in before]
    event = ledger.record(Harmed(), " ".join([text, *warnings]), follows=follows)
    riding.follow_animal(character, event, ledger.by)
    return event


def say_softened(own: Derived, slug: str, count: int, amount: int) -> str:
    """So that the log's numbers add up: ` Taking 1 injury stops 3 of the 7.`"""
    if not count:
        return ""
    condition = own.sheet.book.conditions[slug]
    stopped = min(count * own.sheet.rank(condition.limit), amount)
    taken = counted(count, condition.one, condition.name.lower())
    return f" Taking {taken} stops {stopped} of the {amount}."


def _open(character: Character, by: Seat) -> tuple[Ledger, Derived]:
    ledger = Ledger.in_play(character, by)
    return ledger, Derived(character.sheet(ledger.book))
