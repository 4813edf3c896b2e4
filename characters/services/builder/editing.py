"""Changes to a draft. Each is saved at once.

A change that adds something is refused if it passes a limit. Any other goes through, and what it
leaves broken is flagged, so that steps can be taken in any order.
"""

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.models import Seat, Visibility
from campaigns.problems import Problem, Refusal, worsened
from campaigns.services import drafts
from campaigns.services.log import record
from campaigns.text import fold
from campaigns.words import counted
from characters.models import Character, Item
from characters.services.growth import qualities
from characters.services.household import membership, named_people, posts
from characters.validation import CharacterValidation
from houses.models import House
from rules.sifrp.catalog.qualities import Quality
from rules.sifrp.character import choices, drawbacks, growth
from rules.sifrp.character.sheet import HIGHEST_RANK, Held, Origin, Sheet
from rules.sifrp.ranks import TONGUE
from rules.store import rulebook

MOST_LINES = 10  # Of each part of the concept.


@one_action()
def begin_character(
    name: str, player: Seat | None, *, is_hidden: bool = False, by: Seat
) -> Character:
    lock(by)
    character = Character.objects.create(
        campaign=by.campaign,
        kind="character",
        name=name,
        player=player,
        visibility=Visibility.at_first(is_hidden),
        house=posts.players_house(by.campaign_id),
    )
    for good in rulebook(by.campaign).goods.values():
        if good.free and not good.is_hidden:
            Item.of(by.campaign, good, character=character, is_given=True).save()
    text = f"New draft character: {name}."
    record(by, DraftChanged(), text, subject=character, for_player=True)
    return character


@one_action()
def set_house(
    character: Character, house: House | None, *, of_birth: bool = False, by: Seat
) -> None:
    drafts.open_draft(character, by)
    membership.check_open_to(character, house)
    former = character.house_id
    if of_birth:
        character.birth_house = house
    elif house != character.house:
        character.house, character.is_steward, character.is_head = house, False, False
        named_people.remove_character(character, by)
    drafts.save_draft(
        character, f"{'Birth house' if of_birth else 'House'}: {house or 'none'}.", by
    )
    posts.settle_head(former, by)


@one_action()
def set_age(character: Character, age: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    character.age = age
    drafts.save_draft(character, f"Age: {rulebook(by.campaign).ages[age]}.", by)


@one_action()
def set_sex(character: Character, sex: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    character.sex = sex
    drafts.save_draft(character, f"Sex: {sex or 'not given'}.", by)


@one_action()
def add_to_concept(character: Character, part: str, text: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    lines = character.concept.setdefault(part, [])
    if fold(text) not in map(fold, lines):
        if len(lines) >= MOST_LINES:
            raise Refusal(f"Each part of a concept holds at most {MOST_LINES} lines.")
        lines.append(text)
    drafts.save_draft(character, f"{part.title()}: {text}.", by)


@one_action()
def remove_from_concept(character: Character, part: str, text: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    if text not in character.concept.get(part, []):
        raise Refusal(f"{character} no longer has that {part}.")
    character.concept[part].remove(text)
    drafts.save_draft(character, f"{part.title()} removed: {text}.", by)


@one_action()
def set_rank(character: Character, key: str, rank: int, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    name = book.test_name(key)
    least = 0 if "." in key else 1
    if not least <= rank <= HIGHEST_RANK:
        raise Refusal(f"{name} can be from {least} to {HIGHEST_RANK}.")
    _keep_advances(character, key, name, rank - least)
    _set_within_limits(character, character.sheet(book), key, rank)
    drafts.save_draft(character, f"{name} set to {rank}.", by)


@one_action()
def set_language(character: Character, name: str, rank: int, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    sheet = character.sheet(rulebook(by.campaign))
    name = growth.tongue(sheet, name)
    _keep_advances(character, TONGUE + name, name, rank)
    _set_within_limits(character, sheet, TONGUE + name, rank)
    drafts.save_draft(character, f"{name} set to {rank}.", by)


@one_action()
def learn_language(character: Character, name: str, rank: int, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    name = growth.tongue(character.sheet(rulebook(by.campaign)), name)
    if known := character.rank(TONGUE + name):
        raise Refusal(f"{character} already has {name} {known}. Raise it with its + button.")
    set_language(character, name, rank, by=by)


@one_action()
def take_quality(character: Character, quality: Quality, choice: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    quality.check_on_offer()
    # What age requires is never refused for the limit: a voluntary drawback is flagged instead.
    sheet = character.sheet(book)
    is_required = drawbacks.is_required(sheet, Held(quality, choice))
    held = qualities.give(character, quality, choice, sheet)
    spared = "drawback-limit" if is_required else ""
    _check_limits(character, sheet, growth.holding(sheet, held), spared)
    drafts.save_draft(character, f"Took {choices.label(held, book)}.", by)


@one_action()
def drop_quality(character: Character, key: str, *, by: Seat) -> None:
    drafts.open_draft(character, by)
    book = rulebook(by.campaign)
    held = qualities.find(character, key).held(book)
    if held.origin != Origin.CREATION:
        name = choices.label(held, book)
        raise Refusal(f"{name} was gained in play, so the builder cannot remove it.")
    remove_quality(character, key, by)
    drafts.save_draft(character, f"Removed {choices.label(held, book)}.", by)


def remove_quality(character: Character, key: str, by: Seat) -> None:
    """With what it granted. The caller has opened the draft, and saves it."""
    row = qualities.find(character, key)
    qualities.release_cohort(row, by)
    character.items.filter(granted_by=row).delete()
    row.delete()


def _keep_advances(character: Character, key: str, name: str, above_least: int) -> None:
    if above_least < (gained := character.rank_row(key).gained):
        raise Refusal(f"{name} keeps the {counted(gained, 'rank')} gained in play.")


def _set_within_limits(character: Character, before: Sheet, key: str, rank: int) -> None:
    is_raised = rank > character.rank(key)
    character.set_rank(key, rank)
    if is_raised:
        _check_limits(character, before, character.sheet(before.book))


def _check_limits(character: Character, before: Sheet, after: Sheet, spared: str = "") -> None:
    """Coin stops only a purchase: Debt taken after shopping leaves the purse flagged."""

    def problems(sheet: Sheet) -> list[Problem]:
        found = CharacterValidation(character, sheet.book, sheet, checks_coin=False).problems
        return [each for each in found if each.rule != spared]

    # Most changes leave no limit passed, whatever stood before.
    if worsened((), now := problems(after)):
        drafts.stop_if_worse(character, problems(before), now)
