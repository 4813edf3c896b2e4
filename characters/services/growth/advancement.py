"""What a player does alone in play: spending XP, giving up a benefit, naming a companion."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.actions import one_action
from campaigns.models import Event, Seat
from campaigns.problems import Problem, Refusal, Stopped
from campaigns.services import renaming
from campaigns.services.waivers import unwaived
from characters.events.growth import CompanionNamed, Grew
from characters.ledger import Ledger
from characters.models import Character
from characters.services.growth import qualities
from characters.services.household import posts
from characters.validation import CharacterValidation
from rules.sifrp.character import choices, costs, growth
from rules.sifrp.ranks import TONGUE, is_specialty, written_rank


@one_action()
def buy_rank(character: Character, key: str, rank: int, price: int, *, by: Seat) -> Event:
    """`rank` and `price` are what the page offered, and nothing else is bought."""
    ledger = Ledger.in_play(character, by)
    validation = CharacterValidation(character, ledger.book)
    sheet = validation.sheet
    if key.startswith(TONGUE):
        key = TONGUE + growth.tongue(sheet, key.removeprefix(TONGUE))
    name, now = growth.rank_name(ledger.book, key), sheet.rank(key)
    if rank != now + 1:
        raise Refusal(f"{name} is now {written_rank(key, now)}, so nothing was bought.")
    _pay(ledger, costs.next_rank_cost(ledger.book, key), price)
    obstacles = growth.rank_obstacles(sheet, key, validation.highest_status)
    stop_at(character, unwaived(character, obstacles))
    ledger.add_ranks(key, 1)
    text = f"{character} raises {name} to {written_rank(key, rank)}, for {price} XP."
    return ledger.record(Grew(), text, note="" if is_specialty(key) else growth.TRAINING)


@one_action()
def buy_destiny(character: Character, price: int, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    _pay(ledger, ledger.book.figure("destiny-xp"), price)
    ledger.add("destiny", 1)
    return ledger.record(Grew(), f"{character} gains a Destiny Point, for {price} XP.")


@one_action()
def give_up(character: Character, key: object, *, by: Seat) -> Event:
    ledger = Ledger.in_play(character, by)
    held = qualities.find(character, key).held(ledger.book)
    label = choices.label(held, ledger.book)
    if held.quality.is_drawback:
        raise Refusal(f"{label} is a drawback, and must be bought off.")
    validation = CharacterValidation(character, ledger.book)
    passed = validation.passed_by(growth.without(validation.sheet, held))
    stop_at(character, passed, f"{label} cannot be given up. ")
    qualities.lose(ledger, held)
    ledger.add("destiny", 1)
    event = ledger.record(Grew(), f"{character} gives up {label}.")
    posts.settle_head(character.house_id, by)
    return event


@one_action()
def name_companion(character: Character, key: object, name: str, *, by: Seat) -> None:
    ledger = Ledger.in_play(character, by)
    row = qualities.find(character, key)
    held = row.held(ledger.book)
    label = choices.label(held, ledger.book)
    if not growth.has_companion(held.quality):
        raise Refusal(f"{label} gives no companion to name.")
    if name != row.given_name:
        ledger.alter(label, name, row, given_name=name)
        ledger.record(CompanionNamed(), f"{character}'s {label} is named {name}.")
    if animal := Character.objects.filter(serves=row).exclude(name=name).first():
        renaming.rename_subject(animal, name, by=by)


def stop_at(character: Character, problems: Sequence[Problem], preface: str = "") -> None:
    if problems:
        # No use asking for a waiver while something that cannot be waived stands in the way.
        first = min(problems, key=lambda problem: problem.waivable)
        raise Stopped(replace(first, message=preface + first.message), character.pk)


def _pay(ledger: Ledger, price: int, shown: int) -> None:
    if price != shown:
        raise Refusal(f"The price is now {price} XP, so nothing was bought.")
    ledger.add("xp", -price)
