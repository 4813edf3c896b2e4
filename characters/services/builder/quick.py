"""A whole draft from an archetype and a name."""

from collections.abc import Sequence
from dataclasses import replace

from campaigns.actions import lock, one_action
from campaigns.builder import Report
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from characters.models import Character
from characters.services.builder import editing, finishing
from characters.services.builder.limits import Birth
from characters.services.household import membership
from characters.validation import CharacterValidation
from dice.core.source import Dice, fair
from houses.models import House
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.catalog.people import Age
from rules.sifrp.character import choices, growth
from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.economy import purse
from rules.sifrp.houses.household import benefit_of
from rules.store import rulebook


@one_action()
def create(
    name: str,
    player: Seat | None,
    archetype: Archetype,
    *,
    house: House | None,
    age: Age | None = None,
    sex: str = "",
    is_hidden: bool = False,
    by: Seat,
    dice: Dice = fair,
) -> tuple[Character, Report]:
    """An ordinary draft, ready to send. Only starting coin is rolled."""
    lock(by)
    book = rulebook(by.campaign)
    if why_not := Birth(by, house, book).why_not(archetype, age, sex):
        raise Refusal(f"{why_not} Choose another archetype.")
    character = editing.begin_character(name, player, is_hidden=is_hidden, by=by)
    membership.check_open_to(character, house)
    character.house, character.sex = house, sex
    character.age = age.slug if age else archetype.age
    character.save()
    done = finishing.finish(character, archetype=archetype, by=by, dice=dice)
    return character, _report(character, archetype, done.notes, by)


@one_action()
def start_again(character: Character, archetype: Archetype, *, by: Seat) -> Report:
    """No roll is made twice, so whatever shaped the roll of starting coin has to stay."""
    drafts.open_draft(character, by)
    if character.was_reopened:
        raise Refusal(f"{character} has been in play, and cannot start again.")
    book = rulebook(by.campaign)
    validation = CharacterValidation(character, book)
    sheet, has_coin = validation.sheet, "coin" in validation.rolls
    birth = Birth(by, character.house, book, character)
    if why_not := birth.why_not(archetype, sheet.age, character.sex):
        raise Refusal(f"{why_not} Choose another archetype.")
    if has_coin and archetype.station and not sheet.has_station(archetype.station):
        raise Refusal(
            f"The benefit {benefit_of(archetype.station, book)} adds to the roll of starting coin, "
            "which is already made. Ask the Narrator for a new roll on the Possessions step first."
        )
    kept = [held for held in sheet.qualities if has_coin and _shapes_coin(held, sheet)]
    for held in sheet.qualities:
        if held not in kept:
            editing.remove_quality(character, held.key, by)
    character.items.filter(is_given=False).delete()
    character.languages.all().delete()
    character.ranks.all().delete()
    if has_coin or "status" in validation.rolls:
        character.set_rank("status", sheet.rank("status"))
    drafts.save_draft(character, f"Started again from the archetype {archetype}.", by)
    done = finishing.finish(character, archetype=archetype, by=by)
    stays = [f"Status {sheet.rank('status')}"] * has_coin + [choices.label(x, book) for x in kept]
    report = _report(character, archetype, done.notes, by)
    why = (
        [f"Your starting coin depends on these, so they stay: {', '.join(stays)}."] if stays else []
    )
    return replace(report, lines=[*why, *report.lines])


def _shapes_coin(held: Held, sheet: Sheet) -> bool:
    return purse.fingerprint(growth.without(sheet, held)) != purse.fingerprint(sheet)


def _report(character: Character, archetype: Archetype, notes: Sequence[str], by: Seat) -> Report:
    if CharacterValidation(character, rulebook(by.campaign)).problems:
        return Report(f"{character} is built, with some things left for you to do", (), notes)
    send = "Put into play" if by.is_narrator else "Send for approval"
    line = f"Archetype: {archetype}. Change any choice below, or tap “{send}” now."
    return Report(f"{character} is ready", [line], notes)
