"""A horse's damage, injuries and wounds. An Animal Cohort's are on its own sheet."""

from collections.abc import Mapping

from campaigns import ledger as rows
from campaigns.actions import one_action
from campaigns.events import Harmed
from campaigns.models import Event, Seat
from campaigns.payloads import ChangeLine
from characters.ledger import NUMBERS, Ledger
from characters.models import Character
from characters.services.horses import riding
from characters.services.play import harm_and_healing
from rules.sifrp.character.derived import Derived
from rules.sifrp.character.horses import Horse
from rules.sifrp.combat import harm
from rules.sifrp.combat.riding import why_down

TRACKS = ("damage", "injuries", "wounds")


@one_action()
def take_hit(
    character: Character,
    key: object,
    amount: int,
    *,
    less_armor: bool = False,
    injuries: int = 0,
    wound: bool = False,
    by: Seat,
) -> Event:
    """`key` is the horse's, among the character's possessions."""
    ledger = Ledger.in_play(character, by)
    horse = riding.find(ledger, key)
    hit = harm_and_healing.hit(Derived(horse.sheet), amount, less_armor, injuries, wound)
    return suffer(ledger, horse, *hit)


@one_action()
def set_track(
    character: Character, key: object, track: str, count: int | harm_and_healing.Step, *, by: Seat
) -> Event | None:
    ledger = Ledger.in_play(character, by)
    horse = riding.find(ledger, key)
    taken, text = harm_and_healing.by_hand(Derived(horse.sheet), track, count, by)
    return suffer(ledger, horse, taken, text) if taken else None


def suffer(
    ledger: Ledger,
    horse: Horse,
    taken: Mapping[str, int],
    text: str,
    follows: Event | None = None,
    *,
    is_fatal: bool = False,
) -> Event:
    """`ledger` is its owner's. A horse has no Destiny to burn, so a fatal blow kills it."""
    if is_fatal:
        taken = {**taken, "wounds": harm.room_for(horse.sheet, "wounds")}
    if animal := ledger.character.items.get(pk=horse.key).animal:
        own = Ledger.in_play(animal, ledger.by)
        return harm_and_healing.suffer(own, taken, text, follows)
    text = " ".join([text, *apply(ledger, horse, taken)])
    return ledger.record(Harmed(), text, follows=follows)


def apply(ledger: Ledger, horse: Horse, taken: Mapping[str, int]) -> list[str]:
    """Below zero, it mends. Returns what there is to tell besides the numbers."""
    item, by = riding.own_row(ledger, horse), ledger.by
    for track in (each for each in TRACKS if taken.get(each)):
        before = getattr(item, track)
        rows.put(item, track, before + taken[track], by=by)
        ledger.lines.append(line(horse, track, before, before + taken[track]))
        if taken[track] > 0 and track in harm_and_healing.MENDED_BY_A_TEST:
            ledger.begin_wait(track, item)
    now = why_down(riding.find(ledger, horse.key))
    if not now or now == why_down(horse):
        return []
    if not horse.is_ridden:
        return [now]
    rows.relies_on(item, "damage", "wounds", by=by)
    return [now, riding.unhorse(ledger)]


def line(horse: Horse, track: str, before: int, after: int) -> ChangeLine:
    """Damage is shown as the Health that is left."""
    name, key = horse.thing.name, f"horse-{track}"
    if track != "damage":
        return ChangeLine.of_number(f"{name}’s {NUMBERS[track].lower()}", key, before, after)
    full = Derived(horse.sheet).health.value
    return ChangeLine.of_loss(f"{name}’s Health", key, before, after, full)
