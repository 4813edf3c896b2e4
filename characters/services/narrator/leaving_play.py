"""Out of play and back: death, retirement, and another turn in the builder."""

from campaigns.actions import lock, one_action
from campaigns.models import Event, Seat, State
from campaigns.services import leaving, requests
from characters.ledger import Ledger
from characters.models import Character
from characters.services.family import alliances
from characters.services.growth import cohorts
from characters.services.household import named_people
from rules.sifrp.character import drawbacks


@one_action()
def reopen(character: Character, *, by: Seat) -> Event:
    """Approving again pays only the difference that the builder makes to Destiny."""
    ledger = Ledger.in_play(character, by)
    ledger.check_is_person("has no builder")
    requests.withdraw_all(character, by=by)
    character.was_reopened = True
    character.destiny_paid = drawbacks.creation_destiny(character.sheet(ledger.book))
    return leaving.move(ledger, State.DRAFT, f"{character} is reopened in the builder.")


@one_action()
def leave(
    character: Character, state: State, reason: str, *, in_succession: bool = False, by: Seat
) -> Event:
    ledger = Ledger.in_play(character, by)
    if not in_succession:
        named_people.keep_place(character, by)
    requests.withdraw_all(character, by=by)
    held = (("Head", character.is_head), ("Steward", character.is_steward))
    vacated = "".join(f" The house now has no {post}." for post, was in held if was)
    if in_succession:
        vacated = ""  # It says itself what becomes of their posts.
    if character.is_known and character.house and not character.house.is_known:
        vacated = ""  # The players read this, and do not know of the house.
    ledger.give_up_posts()
    event = leaving.move(ledger, state, f"{character} {leaving.ENDS[state]}.{vacated}", reason)
    if state == State.DEAD:
        cohorts.mourn(character, event, by)
        alliances.announce_end(event, by)
    return event


@one_action()
def bring_back(character: Character, *, by: Seat) -> Event:
    lock(by, character)
    return leaving.bring_back(Ledger(character, by))
