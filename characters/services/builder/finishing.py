"""Finish for me, and Shop for me: the generator's choices, added to a draft."""

from campaigns.actions import one_action
from campaigns.builder import Report
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.words import counted
from characters.models import Character
from characters.services.builder import creation_rolls, wording
from characters.services.builder.limits import Birth, limits_of
from characters.services.gear import items
from characters.services.growth import qualities
from characters.validation import CharacterValidation
from dice.core.source import Dice, fair
from rules.sifrp import generator
from rules.sifrp.catalog.archetypes import Archetype
from rules.sifrp.character import choices
from rules.sifrp.economy.money import coins
from rules.sifrp.rulebook import Rulebook
from rules.store import rulebook

SHOPPING = "possessions"
STEPS = (*generator.STEPS, SHOPPING)


@one_action()
def finish(
    character: Character,
    step: str | None = None,
    archetype: Archetype | None = None,
    *,
    by: Seat,
    dice: Dice = fair,
) -> Report:
    """One step, or all. It only adds, and rolls starting coin only if that has not been rolled."""
    drafts.open_draft(character, by)
    if character.was_brought_in:
        raise Refusal(f"{character} was entered as an existing character, with no XP to spend.")
    book = rulebook(by.campaign)
    before = CharacterValidation(character, book)
    archetype = archetype or book.archetypes.get(character.archetype)
    claims = archetype and step != SHOPPING and not before.sheet.has_station(archetype.station)
    birth = Birth(by, character.house, book, character)
    if archetype and claims and (taken := birth.post_taken(archetype)):
        raise Refusal(f"{taken} Choose another archetype.")
    followed = archetype
    lines: list[str] = []
    notes: list[str] = []
    with drafts.within_limits(character, lambda: CharacterValidation(character, book).problems):
        if step != SHOPPING:
            finished = generator.finish(
                before.sheet,
                seed=str(character.pk),
                archetype=archetype,
                goals=character.pinned,
                concept=character.concept,
                limits=limits_of(before, archetype, by),
                steps=(step,) if step else generator.STEPS,
            )
            lines += _apply(character, finished, book)
            notes += finished.notes
            followed = finished.archetype
            if lines and not archetype:
                how = "chosen for you" if generator.is_blank(before.sheet) else "the closest match"
                lines.insert(0, f"Archetype: {followed} ({how}).")
        character.archetype = archetype.slug if archetype else ""
        character.save()
        if not step or step == SHOPPING:
            bought, unbought = _equip(character, followed, by=by, dice=dice)
            lines, notes = lines + bought, notes + unbought
    if lines:
        drafts.save_draft(character, " ".join(["Filled in automatically.", *lines]), by)
    title = "Filled in for you" if lines else "There was nothing to add"
    return Report(title, lines, list(dict.fromkeys(notes)))


def _apply(character: Character, finished: generator.Finished, book: Rulebook) -> list[str]:
    """Says what it added. The caller holds the lock, and saves the character."""
    concept = {part: list(lines) for part, lines in finished.concept.items() if lines}
    said = {
        part.title(): "; ".join(
            line for line in lines if line not in character.concept.get(part, ())
        )
        for part, lines in concept.items()
    }
    character.concept = concept
    for key, rank in finished.ranks.items():
        character.set_rank(key, rank)
    for held in finished.qualities:
        qualities.give(character, held.quality, held.choice, character.sheet(book))
    said["Abilities"] = wording.abilities(book, finished.ranks)
    said["Specialties"] = wording.specialties(book, finished.ranks)
    for title, is_drawback in (("Benefits", False), ("Drawbacks", True)):
        added = (each for each in finished.qualities if each.quality.is_drawback == is_drawback)
        said[title] = ", ".join(choices.label(each, book) for each in added)
    return [f"{title}: {text}." for title, text in said.items() if text]


def _equip(
    character: Character, archetype: Archetype | None, *, by: Seat, dice: Dice = fair
) -> tuple[list[str], list[str]]:
    """What it did, and what it could not do. The character must have been saved."""
    book, lines = rulebook(by.campaign), []
    if CharacterValidation(character, book).purse.dragons is None:
        creation_rolls.roll_table(character, "coin", by=by, dice=dice)
        dragons = max(CharacterValidation(character, book).purse.dragons or 0, 0)
        lines.append(f"Starting coin: rolled {counted(dragons, 'gold dragon')}.")
    validation = CharacterValidation(character, book)
    if not validation.purse.still_to_spend:
        return lines, [each.message for each in validation.purse.problems()]
    realm = character.house.realm if character.house else ""
    shopping = generator.shop_for(
        validation.sheet, validation.purse, seed=str(character.pk), archetype=archetype, realm=realm
    )
    for each in shopping.purchases:
        items.add_purchase(character, each, each.price, book)
    if bought := wording.things((each.good.name, each.quantity) for each in shopping.purchases):
        left = coins(CharacterValidation(character, book).purse.left)
        lines.append(f"Bought: {bought}. Coin left: {left}.")
    return lines, list(shopping.notes)
