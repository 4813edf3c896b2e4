"""The drawbacks, on the hero of hero.py."""

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character import costs
from rules.sifrp.character.active_effects import EffectContext
from rules.sifrp.rolling import destiny
from tests.loaded_dice import always
from tests.rules.sifrp.effects.probes import (
    REFUSED,
    case,
    comes,
    dealt,
    difficulty,
    fails,
    has,
    number,
    passive,
    pool,
    reminds,
)

BOTTLE, CHARM, SEDUCE = "bound-to-the-bottle", "technique:charm", "technique:seduce"
MOVEMENT, INTRIGUE_DEFENSE = number("movement"), number("intrigue_defense")


def point_holds(face):
    return lambda character: destiny.takes_effect(EffectContext.of(character), always(face))[0]


def drinking(roll, digits, states, expected):
    look = comes("states", digits, f"deed:{BOTTLE}/{roll}")
    return case(BOTTLE, look, REFUSED, expected, states=states)


CASES = [
    case("bastard-born=Snow", pool(CHARM, "against-betters"), "4D+2B", "4D+2B-1D"),
    case("bastard-born=Snow", has(EffectTarget.GRANT, "surname")),
    drinking(0, "3333", "", ()),
    drinking(0, "2333", "", ("drunk",)),
    drinking(0, "1111", "", ("drunk",)),
    drinking(1, "2333", "", ("roaring-drunk",)),
    drinking(2, "2333", "drunk", ("sobering",)),
    drinking(2, "2233", "drunk", ()),
    drinking(3, "1145", "roaring-drunk", ("sobering-slowly",)),
    drinking(4, "2233", "sobering", ("-sobering",)),
    drinking(5, "1333", "sobering-slowly", ("-sobering-slowly",)),
    case(BOTTLE, pool("will"), "4D", "4D-2", states="drunk"),
    case(BOTTLE, pool("will"), "4D", "4D-2D", states="roaring-drunk"),
    case(BOTTLE, pool("will"), "4D", "4D-1", states="sobering"),
    case(BOTTLE, pool("will"), "4D", "4D-1D", states="sobering-slowly"),
    case("childhood-disease", number("health"), 12, 10),
    case("craven", pool("mace"), "4D+2B", "4D+2B-1D"),
    case("craven", pool(CHARM), "4D+2B", "4D+2B-1D"),
    case("craven", pool("climb", "combat"), "4D+2B", "4D+2B-1D"),
    case("craven", pool("mace"), "4D+2B", "4D+3B", states="courage-found"),
    case("craven", pool("climb"), "4D+2B", "4D+2B", states="courage-found"),
    case("craven", comes("states", "1444", "deed:craven/0"), REFUSED, ("courage-found",)),
    case("craven", comes("states", "3344", "deed:craven/0"), REFUSED, ()),
    case("crippled", MOVEMENT, 5, 3),
    case("crippled", MOVEMENT, 2, 1, run=0, wearing="hide", holding="tower-shield"),
    case("cruel-insanity", pool("empathy"), "4D+2B", "4D+2B-2D"),
    case("cruel-insanity", dealt(CHARM, "recognized"), [0, 4, 8, 12], [0, 3, 7, 11]),
    case("cruel-insanity", dealt(CHARM), [0, 4, 8, 12], [0, 4, 8, 12]),
    case("cursed", point_holds(1), True, False),
    case("cursed", point_holds(2), True, True),
    case("debt", costs.price_factor, 1, 2),
    case(
        "debt",
        comes("pay", "2223", "deed:trade/0", stake=560),
        6 * 560 - 560,
        6 * 560 - 1120,
        also="trade",
    ),
    case("disturbing-habit", pool("intimidate", "recognized"), "4D+2B", "5D+2B"),
    case("disturbing-habit", pool("bargain"), "4D+2B", "4D+2B-1D"),
    case("dwarf", MOVEMENT, 5, 4),
    case("dwarf", pool("seduce"), "4D+2B", "4D+2B-1D"),
    case("eunuch", pool("persuasion"), "4D", "4D-1D"),
    case("eunuch", fails(SEDUCE, facing=True)),
    case("eunuch", fails(SEDUCE, using="deception.bluff", facing=True)),
    case("eunuch", fails("technique:bargain", using="deception.bluff", facing=True), False, False),
    case("fear=Fire", pool("will", "fear-present:Fire"), "4D", "4D-1D"),
    case("fear=Fire", pool("will"), "4D", "4D", states="fear-present:Fire fear-overcome"),
    case(
        "fear=Fire",
        comes("states", "6", "deed:fear/0"),
        REFUSED,
        ("fear-overcome",),
        states="fear-present:Fire",
        injuries=1,
    ),
    case("fear=Fire", comes("states", "5", "deed:fear/0"), REFUSED, (), also="talented=will"),
    case("feeble", pool("fist"), "4D+2B", REFUSED),
    case("feeble", pool("logic"), "4D+2B", "5D+2B"),
    case("flaw=agility", pool("dodge"), "4D+2B", "4D+2B-1D"),
    case("flaw=agility", pool("dodge"), "4D+2B-1D", "4D+2B-2D", also="flaw=agility"),
    case("flaw=agility", passive("agility"), 16, 12),
    case("flaw=agility", number("combat_defense"), 12, 11),
    case("flaw=endurance", number("health"), 12, 9),
    case("flaw=athletics", dealt("mace"), [4, 8, 12, 16], [4, 8, 12, 16]),
    case("forgetful", pool("logic"), "4D+2B", "4D+2B sixes"),
    case("furious", pool(SEDUCE), "4D+2B", "4D+2B-2D"),
    case("furious", reminds("Intimidate", CHARM)),
    case("furious", reminds("Intimidate", "technique:intimidate"), False, False),
    case("haughty", pool("empathy"), "4D+2B", "4D+2B-1D"),
    case("haughty", reminds("Dislike", CHARM)),
    case("haunted", pool("notice"), "4D+2B", "4D+2B-1D"),
    case("haunted", pool("mace", "first-round"), "4D+2B", "4D+2B+3", memory=3),
    case("honor-bound", pool("bluff"), "4D+2B", "4D+2B sixes"),
    case("ignoble", pool("status"), "4D", "4D-1D"),
    case("impaired-sense=Deafness", fails("notice", "needs-sense:Deafness")),
    case("impaired-sense=Deafness", MOVEMENT, 5, 4),
    case("inept", pool("balance"), "4D+2B", "4D+2B sixes"),
    case("lascivious", pool(CHARM), "4D+2B", "4D+2B-2D"),
    case(
        "lascivious", INTRIGUE_DEFENSE, 12, 10, states="opened-without-seduce", also="threatening"
    ),
    case("lascivious", reminds("Seduce", CHARM)),
    case("lascivious", reminds("Seduce", SEDUCE), False, False),
    case("marked", pool(CHARM), "4D+2B", "4D+2B sixes"),
    case("maimed=Leg", pool(CHARM), "4D+2B", "4D+2B sixes"),
    case("maimed=Leg", MOVEMENT, 5, 2),
    case("maimed=Leg", pool("climb"), "4D+2B", "4D+2B-1D"),
    case("maimed=Leg", pool("greatsword"), "4D+2B", "4D+2B"),
    case("maimed=Arm", MOVEMENT, 5, 5),
    case("maimed=Arm", pool("greatsword"), "4D+2B", REFUSED),
    case("maimed=Arm", pool("climb", "needs-two-hands"), "4D+2B", "4D+2B-2D"),
    case("maimed=Arm", dealt("battleaxe"), [5, 10, 15, 20], [4, 8, 12, 16]),
    case("maimed=Arm", dealt("mace", "two-weapon"), [5, 10, 15, 20], [4, 8, 12, 16]),
    case("mute", pool("deed:withdraw"), "4D+2B", "4D+2B-2D"),
    case("mute", pool("empathy", "reading-disposition", facing=True), "4D+2B", "4D+2B-2D"),
    case("naive", difficulty(CHARM, using="deception.act", facing=True), 12, 9),
    case("naive", difficulty(CHARM, facing=True), 12, 12),
    case("outcast", pool("status"), "4D", "4D-2D"),
    case("poor-health", pool("deed:recover-injuries"), "4D+2B", "4D+2B-3"),
    case("poor-health", pool("deed:recover-wounds"), "4D+2B", "4D+2B-3"),
    case("reviled", pool("status"), "4D", "4D-1D"),
    case("reviled", dealt(CHARM), [0, 4, 8, 12], [0, 3, 7, 11]),
    case("reviled", dealt(CHARM, their_disposition="malicious"), [0, 1, 5, 9], [0, 1, 5, 9]),
    case("sickly", pool("resilience"), "4D+2B", "4D+2B-1D"),
    case("sickly", pool("endurance", "hazard"), "4D", "4D-1D"),
    case("supreme-arrogance", pool("notice"), "4D+2B", "4D+2B-5", status=5),
    case("threatening", pool(SEDUCE), "4D+2B", "4D+2B-2D"),
    case(
        "threatening",
        INTRIGUE_DEFENSE,
        12,
        10,
        states="opened-without-intimidate",
        also="lascivious",
    ),
    case("threatening", reminds("Intimidate", CHARM)),
    case("ward", pool(CHARM, "against-either-house"), "4D+2B", "4D+2B-1D"),
]
