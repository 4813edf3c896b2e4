"""The fate and heritage benefits, on the hero of hero.py."""

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character import checks
from rules.sifrp.economy import shop
from tests.coins import DRAGON
from tests.rules.sifrp.effects.probes import (
    REFUSED,
    amended,
    case,
    comes,
    has,
    having_used,
    number,
    passive,
    pool,
    reminds,
)

WATCH, ANDALS = "brother-of-the-nights-watch", "blood-of-the-andals=will"
IRONMEN = "blood-of-the-ironmen"


def granted(character):
    things = (each for held in character.qualities for each in shop.granted_with(character, held))
    return [(each.name, each.make) for each in things]


def cap_on(ability):
    return lambda character: checks.rank_cap(character, ability)


CASES = [
    case("animal-cohort=Wolf", pool("mace", "animal-adjacent"), "4D+2B", "5D+2B"),
    case("animal-cohort=Wolf", has(EffectTarget.GRANT, "companion")),
    case(WATCH, pool("breeding"), "4D+2B", "4D+2B-2D"),
    case(WATCH, has(EffectTarget.BAR, "gifts")),
    case("cadre", has(EffectTarget.GRANT, "cadre")),
    case("cohort", number("combat_defense"), 12, 14, states="cohort-adjacent"),
    case("cohort", number("combat_defense"), 12, 12),
    case("cohort", has(EffectTarget.GRANT, "cohort")),
    case("famous", pool("technique:charm"), "4D+4B", "7D+1B", charm=4, status=3),
    case("famous", pool("seduce", "intrigue"), "4D+2B", "6D"),
    case("famous", pool("technique:seduce", "considered"), "4D+4B", "6D+2B"),
    case("famous", pool("sneak"), "4D+2B", "4D+2B-5", status=5),
    case("head-of-house", pool("status"), "4D", "4D+2"),
    case("head-of-house", granted, [], [("Signet Ring", "common")]),
    case("heir", pool("status"), "4D", "4D+1"),
    case("heir", granted, [], [("Signet Ring", "common")]),
    case("heirloom", granted, [], [("Longsword", "extraordinary")]),
    case("heirloom=dagger", granted, [], [("Dagger", "extraordinary")]),
    case("landed", has(EffectTarget.ALLOW, "raising-status")),
    case("lucky", amended("lucky", "will", "2222", "3333"), 8, 12),
    case("lucky", amended("lucky", "will", "2222", "1111"), 8, 8),
    case("lucky", having_used("lucky", amended("lucky", "will", "2222", "3333")), 8, 8),
    case("maester", pool("research"), "4D+2B", "4D+2B+5", cunning=5),
    case("maester", pool("will"), "4D", "4D+5", cunning=5),
    case(
        "master-of-ravens",
        pool("deed:master-of-ravens/0"),
        REFUSED,
        "5D+2B",
        also="expertise=animal-handling.charm",
    ),
    case("night-eyes", reminds("Low light", "notice")),
    case("night-eyes", has(EffectTarget.ALLOW, "seeing-in-dim-light")),
    case("pious=The Seven", pool("will", "pious:The Seven"), "4D", "5D"),
    case(
        "pious=The Seven",
        having_used("pious:The Seven", pool("will", "pious:The Seven")),
        "4D",
        "4D",
    ),
    case("skinchanger", reminds("page 88", "dedication")),
    case("warg", reminds("page 90", "dedication")),
    case("wealthy", comes("pay", "1111", "deed:wealthy/0"), REFUSED, 10 * DRAGON),
    case(
        "wealthy",
        comes("pay", "22333", "deed:wealthy/0", using="status"),
        REFUSED,
        30 * DRAGON,
        status=5,
    ),
    case(ANDALS, amended("andal-luck", "cunning", "2222"), 8, 10),
    case(ANDALS, having_used("andal-luck", amended("andal-luck", "cunning", "2222")), 8, 8),
    case(ANDALS, amended("andal-second-roll", "will", "2222", "1111"), 8, 4),
    case(ANDALS, amended("andal-second-roll", "courage", "222222", "113333"), 8, 12),
    case(ANDALS, amended("andal-second-roll", "cunning", "2222", "3333"), 8, 8),
    case("blood-of-the-first-men", pool("resilience"), "4D+2B", "4D+2B+2"),
    case("blood-of-the-first-men", number("health"), 12, 14),
    case("blood-of-heroes=fighting", cap_on("fighting"), 7, None),
    case("blood-of-heroes=fighting", cap_on("will"), 7, 7),
    case(IRONMEN, pool("mace", "ironmen-fury"), "4D+2B", "5D+2B"),
    case(IRONMEN, having_used("ironmen-fury", pool("mace", "ironmen-fury")), "4D+2B", "4D+2B"),
    case(IRONMEN, pool("swim", "at-sea"), "4D+3B", "4D+3B ones:3", swim=3),
    case("blood-of-the-rhoyne", number("combat_defense"), 12, 14),
    case("blood-of-the-rhoyne", pool("tactics"), "4D+2B", "4D+2B ones:5", cunning=5),
    case("blood-of-valyria", pool("intimidate"), "4D+2B", "4D+2B+2"),
    case("blood-of-valyria", passive("endurance", "against-fire"), 16, 18),
    case("blood-of-valyria", passive("endurance", "against-cold"), 16, 16),
    case("blood-of-valyria", reminds("1 higher", "persuasion")),
    case("blood-of-the-wildlings", passive("endurance", "against-cold"), 16, 21, athletics=5),
    case("blood-of-the-wildlings", passive("endurance"), 16, 16),
    case("blood-of-the-wildlings", reminds("intrigue", "will")),
    case("massive", pool("greatsword"), "4D+2B-2D", "4D+2B", holding="shield"),
    case("massive", pool("greatsword"), "4D+2B-2D", "4D+2B", states="mounted"),
]
