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
from rules.sifrp.catalog.requirements import HasQuality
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
    kept = _behind_the_coin(sheet) if has_coin else []
    for held in sheet.qualities:
        if held not in kept:
            editing.remove_quality(character, held.key, by)
    character.concept = _own_concept(validation)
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


def _behind_the_coin(sheet: Sheet) -> list[Held]:
    """The qualities that change the roll of starting coin, and those that they require."""
    rolled = purse.fingerprint(sheet)
    kept = [
        held for held in sheet.qualities if purse.fingerprint(growth.without(sheet, held)) != rolled
    ]
    for held in kept:  # It grows as a chain of requirements is followed.
        needs = (each for each in held.quality.requires.leaves() if isinstance(each, HasQuality))
        slugs = {each.quality for each in needs}
        kept += [
            each for each in sheet.qualities if each.quality.slug in slugs and each not in kept
        ]
    return kept


def _own_concept(validation: CharacterValidation) -> dict[str, list[str]]:
    """Without the lines that the draft's archetype supplied."""
    character = validation.character
    former = validation.book.archetypes.get(character.archetype)
    supplied = {line for lines in former.concept.values() for line in lines} if former else set()
    supplied -= {roll.result for roll in validation.rolls.values()}
    return {
        part: [line for line in lines if line not in supplied]
        for part, lines in character.concept.items()
    }


def _report(character: Character, archetype: Archetype, notes: Sequence[str], by: Seat) -> Report:
    if CharacterValidation(character, rulebook(by.campaign)).problems:
        return Report(f"{character} is built, with some things left for you to do", (), notes)
    send = "Put into play" if by.is_narrator else "Send for approval"
    line = f"Archetype: {archetype}. Change any choice below, or tap “{send}” now."
    return Report(f"{character} is built", [line], notes)
