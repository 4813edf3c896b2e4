"""SIFRP's chapters of the catalog."""

from dataclasses import replace

from rules.browsing import Chapter
from rules.sifrp.browsing.archetypes import priorities_in_words
from rules.sifrp.browsing.automation import automation_of
from rules.sifrp.browsing.beasts import beast_in_words
from rules.sifrp.browsing.keywords import keywords_and_requirements
from rules.sifrp.requirements import describe

PRICES = "1 gold dragon (gd) is 210 silver stags (ss), and 1 stag is 56 copper pennies (cp)."

CHARACTERS = (
    Chapter(
        "archetypes",
        "Archetypes",
        lambda book: book.archetypes.values(),
        "archetype",
        keywords=lambda each, book: " ".join(text for _, text in priorities_in_words(each, book)),
        lede="Starting points for a quick character. Each adapts to your age and your house.",
    ),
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
        folds="{} benefits",
    ),
    Chapter(
        "drawbacks",
        "Drawbacks",
        lambda book: book.drawbacks.values(),
        "quality",
        lambda each, book: [automation_of(each, book).value],
        keywords=keywords_and_requirements,
    ),
    Chapter(
        "ages", "Ages", lambda book: book.ages.values(), "age", lede="Choose an age, or roll 3d6."
    ),
    Chapter(
        "status",
        "Status",
        lambda book: book.stations.values(),
        "rolled",
        lede="Choose a Status, or roll 2d6. You pay for it with ability XP either way.",
    ),
    Chapter(
        "concepts",
        "Concepts",
        lambda book: book.prompts.values(),
        "prompt",
        lede="Ideas for your character. Roll 2d6 for each of the five parts, or write your own.",
    ),
)
EQUIPMENT = (
    Chapter(
        "weapons",
        "Weapons",
        lambda book: book.weapons.values(),
        "weapon",
        lambda each, book: [book.specialties[attack.specialty].name for attack in each.attacks],
        lede=(
            f"{PRICES} Training 1B: the weapon uses up 1 bonus die, or gives -1D if you have "
            "none. Words such as Adaptable are explained under Weapon qualities."
        ),
        folds="{}",
    ),
    Chapter(
        "weapon-qualities",
        "Weapon qualities",
        lambda book: [*book.traits.values(), *book.makes.values()],
    ),
    Chapter(
        "armor",
        "Armor",
        lambda book: book.armor.values(),
        "armor",
        lede=(
            "Armor Rating is subtracted from damage. The penalty applies to Combat Defense and "
            f"Agility results. Every 2 Bulk lowers Movement by 1 yard. {PRICES}"
        ),
    ),
    Chapter(
        "gear",
        "Gear",
        lambda book: book.gear.values(),
        "gear",
        lambda each, _: [each.group],
        PRICES,
        folds="{}",
    ),
)
PLAY = (
    Chapter("conditions", "Conditions", lambda book: book.conditions.values()),
    Chapter(
        "stances",
        "Jousting stances",
        lambda book: book.stances.values(),
        "stance",
        lede=(
            "Both riders choose one, unseen, before each pass. To hit, you roll Fighting (Spears) "
            "against the foe's defense, which is passive Animal Handling. To stay on, you roll "
            "Animal Handling (Ride)."
        ),
    ),
    Chapter("techniques", "Techniques", lambda book: book.techniques.values(), "technique"),
    Chapter(
        "beasts",
        "Horses and beasts",
        lambda book: book.beasts.values(),
        "beast",
        lambda each, _: ["Horse" if each.is_horse else "Other beast"],
        "The Narrator adds a beast with New NPC, on the Cast page. A horse is also sold as gear.",
        keywords=lambda each, book: " ".join(text for _, text in beast_in_words(each, book)),
    ),
    Chapter("figures", "XP prices and other numbers", lambda book: book.figures.values(), "figure"),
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
        folds="{}",
    ),
    Chapter("fortunes", "House Fortunes", lambda book: book.fortunes.values(), "fortune"),
    Chapter("exchanges", "Converting resources", lambda book: book.exchanges.values(), "exchange"),
    Chapter(
        "tournaments",
        "Tournaments",
        lambda book: [*book.tournaments.values(), *book.contests.values()],
        "tournament",
        lede="The host pays for the tournament, and also for each event.",
    ),
    Chapter(
        "competitors",
        "Tourney entrants",
        lambda book: book.competitors.values(),
        "competitor",
        lede="Those who come when the Narrator fills the field of an event at a tourney.",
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
        "Units after a battle",
        lambda book: book.battle_outcomes.values(),
        "battle_outcome",
        lede=(
            "Roll 1d6 for each unit, to see how well it survives. Subtract 1 for each time that "
            "the unit was disorganized, except the first."
        ),
    ),
)
BATTLES = (
    Chapter(
        "orders",
        "Orders",
        lambda book: book.orders.values(),
        "order",
        lede=(
            "An order is a Warfare (Command) test. Its difficulty is the unit’s Discipline, plus "
            "the order’s modifier."
        ),
    ),
    Chapter(
        "formations",
        "Formations",
        lambda book: book.formations.values(),
        "formation",
        lede=(
            "They count only if the campaign’s settings switch them on. Slow is 10 yards less "
            "Movement, and very slow is 20."
        ),
    ),
    Chapter(
        "battle-actions",
        "Characters in a battle",
        lambda book: book.battle_actions.values(),
        "battle_action",
        lede="A round has two character phases, one before the orders and one after them.",
    ),
    Chapter(
        "siege-weapons",
        "Siege weapons",
        lambda book: book.siege_equipment.values(),
        "siege_equipment",
        lede=(
            "They count only if the campaign’s settings switch them on. Engineers crew up to four "
            "engines, and roll Warfare to hit. An engine fires every other round."
        ),
    ),
    Chapter(
        "terrain",
        "Terrain",
        lambda book: book.terrains.values(),
        tags=lambda each, book: [each.group],
        lede=(
            "Cover adds to Defense only under a Defend order. Slow is 10 yards less Movement, "
            "very slow is 20, and each further cause is 10 more."
        ),
    ),
    Chapter(
        "light-and-weather",
        "Light and weather",
        lambda book: [*book.lights.values(), *book.weathers.values()],
    ),
    Chapter(
        "hosts",
        "Generated hosts",
        lambda book: book.host_kinds.values(),
        lede="What the Narrator can generate for a side of a battle, to a total Power.",
    ),
)
PARTS = {
    "Characters": CHARACTERS,
    "Equipment": EQUIPMENT,
    "In play": PLAY,
    "Houses": HOUSES,
    "Battles": BATTLES,
}
CHAPTERS = tuple(replace(each, part=part) for part, group in PARTS.items() for each in group)
