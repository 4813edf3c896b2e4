"""The catalog's numbers in words."""

from collections.abc import Mapping

from campaigns.words import listed
from rules.entries import Entry
from rules.pendragon import catalog, foe_wording
from rules.pendragon.battle import catalog as battle
from rules.pendragon.battle import wording as of_battle
from rules.pendragon.combat import catalog as combat
from rules.pendragon.combat import wording as of_combat
from rules.pendragon.family import wording as of_family
from rules.pendragon.family.catalog import FamilyTable
from rules.pendragon.jousts.catalog import TourneySize, UsualEvent
from rules.pendragon.rulebook import Rulebook
from rules.pendragon.sheet import FAMOUS, Sheet
from rules.pendragon.winter.living import Harvest, Standard

BONUSES = {
    "hit_points": "Hit Points",
    "damage": "Damage",
    "damage_dice": "Damage dice",
    "healing_rate": "Healing Rate",
    "move": "Move",
    "armor": "Armor",
}


def described(entry: Entry, book: Rulebook) -> str:
    return " ".join(part for part in (entry.summary, *_sentences(entry, book)) if part)


def of_ideal(ideal: catalog.Ideal, sheet: Sheet) -> str:
    """The religious ideal takes its traits and its bonus from the character's religion."""
    entries = [ideal, sheet.religion] if ideal.of_religion else [ideal]
    return " ".join(described(each, sheet.book) for each in entries)


def of_bonus(bonus: catalog.Bonus) -> str:
    """A sentence, or nothing."""
    text = _modifiers(dict(bonus), BONUSES)
    return text and f"Bonus: {text}"


def _sentences(entry: Entry, book: Rulebook) -> list[str]:
    sides = {slug: each.name for slug, each in book.sides.items()}
    attributes = {slug: each.name for slug, each in book.attributes.items()}
    match entry:
        case catalog.Pair():
            return [f"The opposite trait is {entry.opposite}."]
        case catalog.Role():
            kit = listed(each.name for each in entry.kit)
            return [
                f"{listed(f'{name} {entry.dice[slug]}' for slug, name in attributes.items())}.",
                f"{entry.glory_for} is worth {entry.glory:,} Glory." if entry.glory else "",
                kit and f"Equipment: {kit}.",
            ]
        case catalog.Culture():
            return [
                f"Attributes total {entry.attribute_total} before the culture’s modifiers.",
                _modifiers(entry.attributes, attributes),
                f"Valorous is 3d6{entry.valorous:+}.",
                _modifiers(entry.traits, sides),
                *(f"{book.passions[slug]} starts at {at}." for slug, at in entry.passions.items()),
            ]
        case catalog.Religion():
            virtues = listed(sides[each] for each in entry.virtues)
            return [f"Virtues: {virtues}.", of_bonus(entry.bonus)]
        case catalog.Region():
            passion = entry.passion and f"Homeland passion: {entry.passion}."
            nothing = "No known effect on traits." if entry.missing else "No effect on traits."
            return [_modifiers(entry.traits, sides) or nothing, passion]
        case catalog.Ideal():
            traits = listed(sides[each] for each in entry.traits)
            return [
                traits and f"{traits} must total {entry.needs}.",
                entry.replaces_lowest
                and f"{sides[entry.replaces_lowest]} always replaces the lowest of those traits.",
                f"A passion of Love, Amour or Adoration can replace one of those traits, if the "
                f"passion is {FAMOUS} or more."
                if entry.or_passions
                else "",
                entry.role and f"Only for a {book.roles[entry.role]}.",
                entry.excludes and f"You cannot also be {book.ideals[entry.excludes]}.",
            ]
        case catalog.Skill():
            replaced = listed(book.skills[each] for each in entry.replaces)
            return [
                "A combat skill." if entry.is_combat else "",
                "Only beasts have it." if entry.is_for_beasts else "",
                replaced and f"A culture’s specialty, rolled in place of {replaced}.",
                "A new Knight cannot raise this skill." if entry.is_unknightly else "",
            ]
        case catalog.SkillList():
            skills = sorted(f"{book.skills[slug]} {at}" for slug, at in entry.skills.items())
            return [f"{listed(skills) or 'Every skill starts at 0'}."]
        case catalog.Foe() | catalog.Horse():
            return foe_wording.sentences(entry, book)
        case TourneySize() | UsualEvent() | Standard() | Harvest():
            return entry.sentences
        case battle.BattleTable():
            return list(of_battle.of_table(entry))
        case battle.EnemyTable():
            return list(of_battle.of_enemies(entry, book))
        case FamilyTable():
            return list(of_family.of_table(entry))
        case catalog.Passion():
            return [f"Starts at {entry.start}."]
        case catalog.Figure(is_option=True):
            return ["Yes." if entry.value else "No."]
        case catalog.Figure():
            return [f"{entry.value:,}."]
        case combat.Weapon() | combat.Armor() | combat.Tactic() | combat.CombatModifier():
            return of_combat.sentences(entry, book)
    return [f"{listed(entry.aliases)}."]


def _modifiers(amounts: Mapping[str, int], names: Mapping[str, str]) -> str:
    text = listed(f"{name} {amounts[slug]:+}" for slug, name in names.items() if amounts.get(slug))
    return text and f"{text}."
