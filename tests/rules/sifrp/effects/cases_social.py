"""The social benefits, on the hero of hero.py."""

from rules.sifrp.catalog.effects import EffectTarget
from tests.rules.sifrp.effects.probes import (
    announces,
    case,
    dealt,
    has,
    number,
    passive,
    pool,
    reminds,
    steps_won,
)

CHARM, TAUNT, CONVINCE = "technique:charm", "technique:taunt", "technique:convince"
ACT, BLUFF = "deception.act", "deception.bluff"
COMPELLING = "compelling=persuasion.charm"

CASES = [
    case(
        "adept-negotiator",
        pool(CHARM, "disposition-hidden", disposition="malicious"),
        "4D+2B-6",
        "4D+2B",
    ),
    case(
        "adept-negotiator",
        pool(CHARM, "disposition-hidden", disposition="friendly"),
        "4D+2B+3",
        "4D+2B+3",
    ),
    case("adept-negotiator", pool(CHARM, disposition="malicious"), "4D+2B-6", "4D+2B-6"),
    case("attractive", pool("charm"), "5D+2B", "5D+2B ones:2", persuasion=5),
    case("attractive", pool("persuasion"), "1D", "1D ones:1", persuasion=1),
    case("authority", pool(CHARM, disposition="unfriendly"), "4D+2B-4", "4D+2B-2"),
    case("authority", pool(CHARM, disposition="amiable"), "4D+2B+1", "4D+2B+1"),
    case("authority", pool(CHARM, using=ACT, disposition="affectionate"), "4D+2B-2", "4D+2B-2"),
    case(
        "authority",
        pool(CHARM, "disposition-hidden", disposition="dislike"),
        "4D+2B",
        "4D+2B",
        also="adept-negotiator",
    ),
    case("cautious-diplomat", pool(CHARM, "considered"), "4D+4B", "4D+6B", charm=4),
    case("cautious-diplomat", reminds("until the intrigue ends", CHARM, "considered")),
    case("charismatic=persuasion.charm", pool(CHARM), "4D+2B", "4D+2B+2"),
    # An Indifferent target's rating is 4.
    case(COMPELLING, dealt(CHARM), [0, 4, 8, 12], [1, 6, 11, 16]),
    case(COMPELLING, dealt(CHARM, using=ACT), [0, 4, 8, 12], [1, 6, 11, 16]),
    case(COMPELLING, dealt(CONVINCE, using=ACT), [0, 4, 8, 12], [0, 4, 8, 12]),
    case("courteous", pool("bluff"), "4D+2B", "4D+2B+3", persuasion=7),
    case("courteous", passive("deception", "against-reading"), 16, 21, cunning=5),
    case("courteous", passive("deception"), 16, 16),
    case("dutiful", pool(CONVINCE, facing=True), "4D+2B", "4D+2B-1D"),
    case("dutiful", pool("technique:intimidate", facing=True), "4D+2B", "4D+2B-1D"),
    case("dutiful", pool("technique:seduce", facing=True), "4D+2B", "4D+2B-1D"),
    case("dutiful", pool(CHARM, facing=True), "4D+2B", "4D+2B"),
    case("dutiful", pool(CONVINCE, using=ACT, facing=True), "4D+2B", "4D+2B"),
    case("cautious-diplomat", has(EffectTarget.ALLOW, "keeping-considered")),
    case("eloquent", has(EffectTarget.ALLOW, "speaking-first")),
    case("eloquent", reminds("go first", "deed:intrigue-initiative")),
    case("favored-of-nobles", pool(CHARM, "against-nobles"), "4D+2B", "4D+3B"),
    case("favored-of-nobles", pool(CHARM, "against-nobles"), "4D+4B", "4D+4B", charm=4),
    case("favored-of-smallfolk", pool(CHARM, "against-smallfolk"), "4D+2B", "4D+3B"),
    case("magnetic", announces("rises by 3", CHARM), [], [1, 2, 3, 4], charm=3),
    case("magnetic", announces("rises by 3", CHARM, using=ACT), [], [1, 2, 3, 4], charm=3),
    case("magnetic", announces("rises", CHARM), [], [], charm=0),
    case("magnetic", announces("rises", TAUNT), [], []),
    case("magnetic", steps_won("charm"), 1, 3, charm=3),
    case("magnetic", steps_won("charm"), 1, 1, charm=0),
    case("magnetic", steps_won("taunt"), -1, -1, charm=3),
    case("respected", pool("technique:incite", facing=True), "4D+2B", "4D+2B-1D"),
    case("respected", pool("technique:intimidate", facing=True), "4D+2B", "4D+2B-1D"),
    case("respected", pool(TAUNT, facing=True), "4D+2B", "4D+2B-1D"),
    case("respected", pool(TAUNT, using=BLUFF, facing=True), "4D+2B", "4D+2B-1D"),
    case("respected", pool("technique:bargain", using=BLUFF, facing=True), "4D+2B", "4D+2B"),
    case("stubborn", number("composure"), 12, 15, dedication=3),
    case("treacherous", pool("cheat"), "4D+2B", "4D+2B+5", cunning=5),
    case("worldly", pool(CHARM, "against-foreigners"), "4D+2B", "4D+4B"),
]
