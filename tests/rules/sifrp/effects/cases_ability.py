"""The ability benefits, on the hero of hero.py."""

from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.houses import fortune_outcomes
from rules.sifrp.houses.estate import Estate
from rules.sifrp.rolling.pools import build_test
from rules.sifrp.rolling.roll_setup import RollSetup
from tests.coins import STAG
from tests.loaded_dice import faces
from tests.rules.sifrp.effects.probes import (
    REFUSED,
    case,
    comes,
    has,
    number,
    passive,
    pool,
    reminds,
)

INJURIES, WOUNDS = "deed:recover-injuries", "deed:recover-wounds"


def stewarding(character):
    setup = RollSetup("status.stewardship", situations={"house-fortunes": 1})
    return str(build_test(character, setup).test.pool)


def wealth_after(**moves):
    def added(character):
        extra_effects = fortune_outcomes.throw_modifiers(
            Estate(character.book, "", None, {}), character, faces()
        )
        return sum(each.amount for each in fortune_outcomes.settle(moves, extra_effects)[1])

    return added


def own(slug, what, digits, expected, setting=None, **plan):
    """A roll that only the quality's holder can make."""
    look = comes(what, digits, f"deed:{slug}/0", **plan)
    return case(slug, look, REFUSED, expected, **setting or {})


CASES = [
    own("artist", "pay", "2222", 10 * STAG),
    own("artist", "pay", "2223", 11 * STAG),
    own("artist", "pay", "3344", 12 * STAG),
    case("beastfriend", pool("animal-handling.charm"), "4D+2B", "5D+2B"),
    case("beastfriend", pool("train"), "4D+2B", "5D+2B"),
    case("connections=Oldtown", pool("streetwise", "in-place:Oldtown"), "4D+2B", "5D+2B"),
    case(
        "connections=Oldtown",
        pool("knowledge", "in-place:Braavos"),
        "5D",
        "5D",
        also="connections=Braavos",
    ),
    case("dexterous", pool("balance"), "4D+3B", "4D+3B ones:3", balance=3),
    case("eidetic-memory", pool("memory"), "4D+3B", "7D", memory=3),
    case("eidetic-memory", pool("memory", "glory"), "4D+3B", "6D+1B", glory=1),
    own("evaluation", "outcomes", "2222", ()),
    own("evaluation", "outcomes", "2223", ("You know its worth.",)),
    own("evaluation", "outcomes", "4555", ("You know its worth, and 2 facts about it.",)),
    case("expertise=fighting.axes", pool("battleaxe"), "4D+2B", "5D+2B"),
    case("face-in-the-crowd", pool("blend-in"), "4D+2B", "4D+2B+5", cunning=5),
    case("face-in-the-crowd", reminds("Free Action", "blend-in")),
    case("furtive", pool("sneak"), "4D+2B", "4D+2B+5 ones:all", agility=5),
    case("gifted-athlete=athletics.climb", pool("climb"), "4D+4B", "6D+2B", climb=4),
    case("gifted-athlete=athletics.climb", pool("climb"), "4D+3B", "5D+2B", climb=3),
    case("gifted-athlete=athletics.climb", pool("climb"), "4D+1B", "5D", climb=1),
    case("gifted-teacher", reminds("page 82", "knowledge")),
    case("great-hunter", pool("hunting-bow", "against-animal"), "4D+2B", "4D+2B+5", survival=5),
    case("great-hunter", pool("spear", "against-animal"), "4D+2B", "4D+2B+5", survival=5),
    case("great-hunter", pool("hunt"), "4D+2B", "5D+1B"),
    case("guttersnipe", pool("steal"), "4D+3B", "4D+3B ones:3", steal=3),
    case("hardy", pool(INJURIES), "4D+2B-1D-2", "4D+2B-1D-1", injuries=2, wounds=1),
    case("hardy", pool(WOUNDS), "4D+2B-2D-1", "4D+2B-1D-1", injuries=1, wounds=2),
    case("head-for-numbers", stewarding, "4D+2B", "4D+2B+5", cunning=5),
    case("head-for-numbers", wealth_after(wealth=2), 0, 1),
    case("head-for-numbers", wealth_after(law=2), 0, 0),
    case("keen-senses", pool("empathy"), "4D+2B", "4D+2B ones:3", notice=3),
    case("keen-senses", passive("awareness"), 16, 21, cunning=5),
    case("knowledge-focus=Magic", pool("education", "about-area:Magic"), "4D+2B", "6D"),
    case("miracle-worker", pool("diagnose"), "4D+2B", "4D+2B+3", education=3),
    case("miracle-worker", pool("healing", "diagnosed=1"), "4D", "4D+3B+2"),
    case("miracle-worker", pool("treat-injury", "diagnosed=4"), "4D+2B", "4D+4B+2"),
    case(
        "miracle-worker",
        pool("treat-injury", "diagnosed=4", "diagnosis-exchanged=3"),
        "4D+2B",
        "7D+2B+2",
    ),
    case(
        "miracle-worker",
        pool("treat-injury", "diagnosed=1", "diagnosis-exchanged=2"),
        "4D+2B",
        REFUSED,
    ),
    own("mummer", "pay", "3344" + "5", 7 * STAG, difficulty=9),
    own("mummer", "pay", "2222", 0, difficulty=9),
    own("mummer", "states", "2222", (), difficulty=9),
    own("mummer", "states", "1222", ("audience-offended",), difficulty=12),
    own("mummer", "states", "3344" + "1", ("-audience-offended",), {"states": "audience-offended"}),
    own("mummer", "states", "2222", ()),
    case("mummer", pool("bargain"), "4D+2B", "4D+2B-5", states="audience-offended"),
    case("polyglot", reminds("read", "language:Old Tongue"), languages={"Old Tongue": 1}),
    own("polyglot", "outcomes", "2333", ()),
    own("polyglot", "outcomes", "3333", ("You have rank 1 in it for this scene.",)),
    own("polyglot", "outcomes", "4445", ("You have rank 2 in it for this scene.",)),
    case("sinister", number("combat_defense"), 12, 14, states="first-round"),
    case("sinister", number("intrigue_defense"), 12, 14, states="first-round"),
    case("sinister", number("combat_defense"), 12, 12),
    case("talented=fighting", pool("mace"), "4D+2B", "4D+2B+1"),
    case(
        "terrain-specialist=Hills",
        pool("track", "in-terrain:Hills"),
        "4D+2B",
        "4D+2B+3",
        education=3,
    ),
    case("terrain-specialist=Hills", reminds("slow", "track", "in-terrain:Hills")),
    # Pay is what is left once the fees, here 10 stags, are counted.
    own("trade", "pay", "2223", 50 * STAG, stake=10 * STAG),
    own("trade", "pay", "3344", 60 * STAG, stake=10 * STAG),
    own("trade", "pay", "2222", 0, stake=10 * STAG),
    own("trade", "pay", "1111", -10 * STAG, stake=10 * STAG),
    own("trade", "pay", "2223", REFUSED, stake=16 * STAG),
    own("trade", "states", "1111", ("trade-botched",)),
    own("trade", "states", "2222", ("-trade-botched",), {"states": "trade-botched"}),
    case("trade", pool("deed:trade/0"), REFUSED, "4D-1D", states="trade-botched"),
    case("trade", has(EffectTarget.ALLOW, "making-goods")),
    case("trade", pool("cunning"), "4D", "4D", states="trade-botched"),
]
