"""SIFRP's chapters of the catalog."""

from dataclasses import replace

from rules.browsing import Chapter
from rules.sifrp.browsing.automation import automation_of
from rules.sifrp.browsing.keywords import keywords_and_requirements
from rules.sifrp.requirements import describe

CHARACTERS = (
    Chapter("abilities", "Abilities", lambda book: book.abilities.values(), "ability"),
    Chapter(
        "specialties",
        "Specialties",
        lambda book: book.specialties.values(),
        "specialty",
        lambda each, book: [book.abilities[each.ability].name],
    ),
    Chapter(
        "benefits",
        "Benefits",
        lambda book: book.benefits.values(),
        "quality",
        lambda each, book: [each.group.title(), automation_of(each, book).value],
        keywords=keywords_and_requirements,
    ),
    Chapter(
        "drawbacks",
        "Drawbacks",
        lambda book: book.drawbacks.values(),
        "quality",
        lambda each, book: [automation_of(each, book).value],
        keywords=keywords_and_requirements,
    ),
    Chapter("ages", "Ages", lambda book: book.ages.values(), "age"),
    Chapter("status", "Status", lambda book: book.stations.values(), "rolled"),
    Chapter("concepts", "Concepts", lambda book: book.prompts.values(), "prompt"),
)
EQUIPMENT = (
    Chapter(
        "weapons",
        "Weapons",
        lambda book: book.weapons.values(),
        "weapon",
        lambda each, book: [book.specialties[attack.specialty].name for attack in each.attacks],
    ),
    Chapter(
        "weapon-qualities",
        "Weapon qualities",
        lambda book: [*book.traits.values(), *book.makes.values()],
    ),
    Chapter("armor", "Armor", lambda book: book.armor.values(), "armor"),
    Chapter("gear", "Gear", lambda book: book.gear.values(), "gear", lambda each, _: [each.group]),
)
PLAY = (
    Chapter("conditions", "Conditions", lambda book: book.conditions.values()),
    Chapter("techniques", "Techniques", lambda book: book.techniques.values(), "technique"),
    Chapter("figures", "Figures", lambda book: book.figures.values(), "figure"),
)
HOUSES = (
    Chapter("resources", "Resources", lambda book: book.resources.values(), "resource"),
    Chapter("realms", "Realms", lambda book: book.realms.values(), "realm"),
    Chapter(
        "holdings",
        "Holdings",
        lambda book: book.holdings.values(),
        "holding",
        lambda each, book: [each.kind.title()],
        keywords=keywords_and_requirements,
    ),
    Chapter("fortunes", "House Fortunes", lambda book: book.fortunes.values(), "fortune"),
    Chapter("exchanges", "Exchanges", lambda book: book.exchanges.values(), "exchange"),
    Chapter(
        "tournaments",
        "Tournaments",
        lambda book: [*book.tournaments.values(), *book.contests.values()],
        "tournament",
        lede="The host pays for the tournament, and for each event besides.",
    ),
    Chapter("training", "Unit training", lambda book: book.trainings.values(), "training"),
    Chapter(
        "units",
        "Unit types",
        lambda book: book.unit_types.values(),
        "unit",
        keywords=lambda each, book: describe(each.requires, book),
    ),
    Chapter(
        "survivors",
        "Survivors",
        lambda book: book.battle_outcomes.values(),
        "battle_outcome",
        lede="Roll 1d6, less 1 for each time after the first that the unit was disorganized.",
    ),
)
PARTS = {"Characters": CHARACTERS, "Equipment": EQUIPMENT, "In play": PLAY, "Houses": HOUSES}
CHAPTERS = tuple(replace(each, part=part) for part, group in PARTS.items() for each in group)
