"""Editing an NPC's ranks on its sheet. They cost no XP and need no reason."""

from campaigns.actions import one_action
from campaigns.events import Adjusted
from campaigns.models import Seat
from campaigns.problems import Refusal
from characters.ledger import Ledger
from characters.models import Character
from characters.services.horses import riding
from rules.sifrp.character import growth
from rules.sifrp.character.sheet import HIGHEST_RANK, Sheet
from rules.sifrp.ranks import is_specialty, written_rank


@one_action()
def set_rank(character: Character, test: str, rank: int, *, by: Seat) -> None:
    """Lowering an ability also lowers the specialties that would be above it."""
    ledger = Ledger.in_play(character, by)
    if character.player and not character.beast:
        raise Refusal(
            f"{character} is played by {character.player}. "
            "Use Adjust a number, on the sheet's Narrator tab."
        )
    sheet = character.sheet(ledger.book)
    _check(sheet, test, rank)
    if rank == sheet.rank(test):
        return
    ledger.add_ranks(test, rank - sheet.rank(test))
    for key, held in sheet.ranks.items():
        if key.startswith(f"{test}.") and held > rank and rank < sheet.rank(test):
            ledger.add_ranks(key, rank - held)
    name, now = growth.rank_name(ledger.book, test), written_rank(test, rank)
    event = ledger.record(Adjusted(), f"{character} now has {name} {now}.", for_player=False)
    riding.follow_animal(character, event, by)


def _check(sheet: Sheet, test: str, rank: int) -> None:
    book = sheet.book
    if test not in {*book.abilities, *book.specialties} or not sheet.has(test):
        raise Refusal("Choose an ability or a specialty.")
    name, least = growth.rank_name(book, test), 0 if is_specialty(test) else 1
    if not least <= rank <= HIGHEST_RANK:
        raise Refusal(f"{name} can be from {least} to {HIGHEST_RANK}.")
    ability = test.partition(".")[0]
    if ability != test and rank > max(sheet.rank(ability), sheet.rank(test)):
        above = f"{book.abilities[ability]} {sheet.rank(ability)}"
        raise Refusal(f"{name} cannot be higher than {above}. Raise the ability first.")
