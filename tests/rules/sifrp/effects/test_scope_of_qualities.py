"""A quality changes, or offers a box on, just the rolls that it is about."""

from dataclasses import replace

import pytest

from campaigns.problems import Refusal
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat.weapons_and_armor import arms_to_hand
from rules.sifrp.rolling import roll_options
from rules.sifrp.rolling.plans import Plan, prepare
from tests.rules.sifrp.effects.cases import CASES
from tests.rules.sifrp.effects.hero import BOOK, KEYS, hero

PLAIN = [*BOOK.abilities, *BOOK.specialties]
# With the fist, one weapon of every specialty but Siege.
WEAPONS = """battleaxe mace small-sword longsword peasant-tool shield dirk trident hunting-bow
    light-crossbow javelin"""

# What changes with nothing ticked. An ability stands for its specialties too.
CHANGES = {
    "beastfriend": "animal-handling.charm train",
    "dexterous": "acrobatics balance contortions dodge quickness",
    "eidetic-memory": "memory",
    "expertise": "axes",
    "face-in-the-crowd": "blend-in",
    "furtive": "sneak",
    "gifted-athlete": "climb",
    "great-hunter": "hunt",
    "guttersnipe": "pick-lock sleight-of-hand steal",
    "keen-senses": "awareness",
    "miracle-worker": "healing",
    "talented": "fighting",
    "brother-of-the-nights-watch": "status",
    "famous": "stealth",
    "head-of-house": "status",
    "heir": "status",
    "maester": "knowledge will",
    "blood-of-the-first-men": "endurance",
    "blood-of-the-rhoyne": "tactics",
    "blood-of-valyria": "persuasion",
    "anointed": "status",
    "short-blade-fighter-ii": "short-blades",
    "water-dancer-i": "awareness",
    "water-dancer-ii": "agility",
    "attractive": "persuasion",
    "charismatic": "charm",
    "courteous": "deception",
    "treacherous": "deception",
    "cruel-insanity": "empathy",
    "disturbing-habit": "persuasion -intimidate",
    "dwarf": "charm seduce",
    "eunuch": "persuasion",
    "feeble": "agility athletics fighting marksmanship cunning knowledge",
    "flaw": "agility",
    "forgetful": "cunning",
    "furious": "seduce",
    "haughty": "empathy",
    "haunted": "awareness",
    "honor-bound": "deception",
    "ignoble": "persuasion status",
    "inept": "agility",
    "lascivious": "charm",
    "marked": "persuasion",
    "maimed": "persuasion athletics",
    "outcast": "status",
    "poor-health": "stamina",
    "reviled": "status",
    "sickly": "resilience",
    "supreme-arrogance": "awareness",
    "threatening": "charm seduce",
}

# Where it offers a box. "attack:" narrows that to weapons, and "technique:" to techniques.
BOXES = {
    "connections": "knowledge",
    "great-hunter": "fighting marksmanship",
    "knowledge-focus": "education",
    "miracle-worker": "healing",
    "terrain-specialist": "survival",
    "animal-cohort": "fighting",
    "famous": "charm seduce -technique:persuasion",
    "pious": "all",
    "blood-of-the-ironmen": "fighting climb jump run strength swim throw",
    "accurate": "marksmanship",
    **dict.fromkeys(["axe-fighter-i", "axe-fighter-ii", "axe-fighter-iii"], "attack:axes"),
    "berserker": "attack:all",
    **dict.fromkeys(["bludgeon-fighter-ii", "bludgeon-fighter-iii"], "attack:bludgeons"),
    "braavosi-fighter-ii": "attack:fencing",
    "brawler-iii": "attack:brawling",
    "danger-sense": "quickness reputation strategy",
    **dict.fromkeys(["double-shot", "triple-shot"], "attack:bows"),
    "fury": "attack:fighting",
    "long-blade-fighter-i": "long-blades",
    **dict.fromkeys(["long-blade-fighter-ii", "long-blade-fighter-iii"], "attack:long-blades"),
    **{f"polearm-fighter-{step}": "attack:polearms" for step in ("i", "ii", "iii")},
    "spear-fighter-i": "attack:spears",
    "spear-fighter-ii": "spears",
    "tourney-knight": "fighting animal-handling",
    **dict.fromkeys(["adept-negotiator", "cautious-diplomat"], "technique:persuasion"),
    **dict.fromkeys(["favored-of-nobles", "favored-of-smallfolk", "worldly"], "persuasion"),
    **dict.fromkeys(["bastard-born", "ward"], "persuasion"),
    **dict.fromkeys(["craven", "mute"], "all -attack:all -technique:all"),
    "cruel-insanity": "technique:persuasion",
    "disturbing-habit": "intimidate",
    "fear": "all",
    "haunted": "fighting",
    "impaired-sense": "awareness",
    "sickly": "endurance -resilience -stamina",
}


def every_roll():
    """Each as what to plan, and the test that it makes."""
    arms = arms_to_hand(Derived(carrying(hero())).base_context)
    rolls = {key: key for key in PLAIN}
    rolls |= {f"attack:{a.key}": a.attack.specialty for a in arms if a.weapon.slug != "improvised"}
    return rolls | {f"technique:{slug}": f"persuasion.{slug}" for slug in BOOK.techniques}


def carrying(character):
    things = hero(carried=[f"weapons/{each}" for each in WEAPONS.split()]).possessions
    return replace(character, possessions=things)


ROLLS = every_roll()
# Each quality, with the choice that its first case makes.
HELD = {slug: slug for slug in BOOK.qualities} | {c.slug: c.quality for c in reversed(CASES)}


def meant(words, among):
    found = set()
    for word in words.split():
        kind, _, name = word.removeprefix("-").rpartition(":")
        key = KEYS.get(name, name)
        named = {
            roll
            for roll in among
            if roll.startswith(kind) and key in ("all", ROLLS[roll], ROLLS[roll].partition(".")[0])
        }
        found = found - named if word.startswith("-") else found | named
    return found


def pool_of(own, roll):
    try:
        return prepare(own, Plan(roll)).test.pool
    except Refusal:
        return None


@pytest.fixture(scope="module")
def usual():
    own = Derived(hero())
    return {roll: pool_of(own, roll) for roll in PLAIN}


@pytest.mark.parametrize("slug", HELD)
def test_with_nothing_ticked_a_quality_changes_only_its_own_tests(slug, usual):
    own = Derived(hero(HELD[slug]))
    changed = {roll for roll in PLAIN if pool_of(own, roll) != usual[roll]}
    assert changed == meant(CHANGES.get(slug, ""), PLAIN)


WAITING = [q.slug for q in BOOK.qualities.values() if any(e.when or e.unless for e in q.effects)]


@pytest.mark.parametrize("slug", sorted({*WAITING, *BOXES}))
def test_a_quality_offers_a_box_on_just_the_rolls_where_it_could_apply(slug):
    own, name = Derived(carrying(hero(HELD[slug]))), BOOK.qualities[slug].name
    with_a_box = {
        roll
        for roll in ROLLS
        if any(name in box.sources for box in roll_options.offered(prepare(own, Plan(roll))))
    }
    assert with_a_box == meant(BOXES.get(slug, ""), ROLLS)
