"""Each thing that an effect can change: its words, its range, and what may narrow it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.sifrp.catalog.effects import EffectTarget

# The filters that the rules read, for each kind of effect.
ROLL = ("on", "but", "weapon", "when")
EITHER_SIDE = (*ROLL, "opponent")
ARM = ("on", "weapon")
WHEN_ONLY = ("when",)


@dataclass(frozen=True)
class Term:
    label: str
    says: str  # `{signed}` and `{size}` are its amount; `{word}` is what it names.
    filters: tuple[str, ...] = ()
    span: tuple[int, int] | None = None  # With none, it takes no amount.
    ranked: bool = False  # Its amount may be a rank.
    measures: tuple[str, ...] = ()


def _ranked(label: str, says: str, filters: tuple[str, ...], *measures: str) -> Term:
    return Term(label, says, filters, (-10, 10), True, measures)


def _number(name: str) -> Term:
    return _ranked(name, f"{{signed}} to {name}", WHEN_ONLY)


DICE = {
    EffectTarget.RESULT: _ranked(
        "Add to the result of a roll", "{signed} to the result", EITHER_SIDE, "specialty"
    ),
    EffectTarget.DICE: Term(
        "Test dice (+1D or -1D)", "{signed} test {dice}", EITHER_SIDE, (-5, 5), True
    ),
    EffectTarget.BONUS: Term(
        "Bonus dice (+1B or -1B)", "{signed} bonus {dice}", EITHER_SIDE, (-5, 5), True
    ),
    EffectTarget.CANCEL_PENALTY: Term(
        "Cancel penalty dice", "cancel {size} penalty {dice}", ROLL, (1, 5)
    ),
    EffectTarget.PAST_CAP: Term(
        "Exceed the limit on bonus dice", "{size} bonus {dice} may exceed the limit", ROLL, (1, 5)
    ),
    EffectTarget.NO_BONUS: Term("No bonus dice", "no bonus dice", ROLL),
    EffectTarget.CONVERT: Term(
        "Bonus dice become test dice", "keep {size} bonus {dice} as test dice", ROLL, (1, 5), True
    ),
    EffectTarget.TRADE: Term(
        "Give up bonus dice", "give up {size} bonus {dice}", ROLL, (1, 5), False, ("all",)
    ),
    EffectTarget.EXCHANGE: Term(
        "Trade bonus dice for test dice",
        "gain {size} test {dice}, for 2 bonus dice each",
        ROLL,
        (1, 3),
    ),
    EffectTarget.SET_ASIDE: Term(
        "Roll fewer test dice, by choice", "choose to roll {size} test {dice} fewer", ROLL, (1, 5)
    ),
    EffectTarget.REROLL_ONES: Term(
        "Re-roll 1s", "re-roll 1s, on {size} {dice}", ROLL, (1, 10), True, ("all", "specialty")
    ),
    EffectTarget.REROLL_SIXES: Term("Re-roll 6s", "re-roll every 6", ROLL),
    EffectTarget.DISPOSITION_RELIEF: Term(
        "Reduce your disposition penalty",
        "reduce your disposition penalty by {size}",
        ROLL,
        (1, 6),
        True,
    ),
    EffectTarget.DEGREES: Term(
        "Degrees of success", "{signed} to the degrees of success", ROLL, (1, 3)
    ),
    EffectTarget.SECOND_ROLL: Term("Roll again", "roll again and keep {word}", ROLL),
    EffectTarget.SUCCEED: Term("Succeed automatically", "succeed automatically", ROLL),
    EffectTarget.FAIL: Term("Fail automatically", "fail automatically", ROLL),
    EffectTarget.FORBID: Term("Forbid a test", "no roll is possible", ROLL),
    EffectTarget.REMIND: Term("A reminder on the roll", "a reminder says “{word}”", EITHER_SIDE),
}
BLOWS = {
    EffectTarget.DAMAGE: _ranked("Base damage", "{signed} base damage", EITHER_SIDE, "traded"),
    EffectTarget.DAMAGE_FROM: Term(
        "Replace base damage", "base damage is {size}", ROLL, (1, 10), True
    ),
    EffectTarget.EXTRA_DAMAGE: Term(
        "Damage added after multiplying",
        "{signed} damage, added after multiplying by degrees",
        ROLL,
        (1, 10),
        True,
        ("traded",),
    ),
    EffectTarget.DIRECT_DAMAGE: Term(
        "Damage that ignores armor",
        "{signed} damage that ignores armor",
        ROLL,
        (1, 10),
        True,
        ("traded",),
    ),
    EffectTarget.SPEND_DEGREES: Term(
        "Give up degrees of success", "give up {size} of the degrees of success", ROLL, (1, 3)
    ),
    EffectTarget.SHOTS: Term("Shots in one attack", "make {size} shots", ROLL, (2, 3)),
    EffectTarget.INFLUENCE: _ranked("Influence", "{signed} Influence", EITHER_SIDE),
    EffectTarget.THEIR_DISPOSITION: Term(
        "Worsen the target’s disposition",
        "the target’s disposition worsens by {size}",
        ROLL,
        (1, 3),
    ),
    EffectTarget.DISPOSITION_WON: Term(
        "Improve a defeated NPC’s disposition",
        "a defeated NPC’s disposition improves by {size}",
        ("on",),
        (1, 6),
        True,
    ),
    EffectTarget.STARTING_DISPOSITION: Term(
        "An NPC starts less friendly toward a lower Status",
        "toward a lower Status, an NPC’s disposition starts at least {size} below Indifferent",
        (),
        (1, 3),
    ),
    EffectTarget.ON_SUCCESS: Term(
        "A message on a success", "a success shows the message “{word}”", ROLL
    ),
}
EQUIPMENT = {
    EffectTarget.TRAIT: Term(
        "A weapon gains a quality", "the weapon has {word} ({signed})", ARM, (-5, 5)
    ),
    EffectTarget.LOSE_TRAIT: Term("A weapon loses a quality", "the weapon loses {word}", ARM),
    EffectTarget.REACH: Term("Reach", "{signed} reach", ARM, (1, 3)),
    EffectTarget.TRAINING: Term(
        "Less training needed", "{size}B less training is needed", ARM, (1, 3)
    ),
    EffectTarget.ARMOR_RATING: Term("Armor Rating", "{signed} to Armor Rating", WHEN_ONLY, (-5, 5)),
    EffectTarget.ARMOR_PENALTY: Term(
        "Armor Penalty", "{signed} to Armor Penalty", WHEN_ONLY, (-5, 5)
    ),
    EffectTarget.ARMOR_BULK: Term("Armor’s Bulk", "{signed} to armor’s Bulk", WHEN_ONLY, (-5, 5)),
}
SHEET = {
    EffectTarget.COMBAT_DEFENSE: _number("Combat Defense"),
    EffectTarget.INTRIGUE_DEFENSE: _number("Intrigue Defense"),
    EffectTarget.HEALTH: _number("Health"),
    EffectTarget.COMPOSURE: _number("Composure"),
    EffectTarget.MOVEMENT: _number("Movement"),
    EffectTarget.HALVE_MOVEMENT: Term("Halve Movement", "Movement is halved", WHEN_ONLY),
    EffectTarget.SPRINT_FACTOR: Term(
        "Sprint multiplier", "{signed} to the Sprint multiplier", WHEN_ONLY, (-3, 3)
    ),
    EffectTarget.PASSIVE: _ranked(
        "A passive result", "{signed} to the passive result", ("on", "when")
    ),
    EffectTarget.RANK: Term(
        "Change a rank for Defense, Health and other derived numbers",
        "{signed} rank in derived numbers",
        ("on",),
        (-3, 3),
    ),
    EffectTarget.COMBAT_DEFENSE_IS: Term(
        "Set Combat Defense", "Combat Defense is {size}", WHEN_ONLY, (1, 30)
    ),
    EffectTarget.INTRIGUE_DEFENSE_IS: Term(
        "Set Intrigue Defense", "Intrigue Defense is {size}", WHEN_ONLY, (1, 30)
    ),
    EffectTarget.ACTIONS: Term(
        "Lesser Actions", "{signed} Lesser Actions each turn", WHEN_ONLY, (-1, 2)
    ),
    EffectTarget.ORDERS: Term(
        "Orders in a battle", "{signed} to the orders given in each round of a battle", (), (-3, 3)
    ),
    EffectTarget.RALLIES: Term(
        "Rally without a test",
        "in each round of a battle, rally or re-organize {size} of your units without a test",
        (),
        (1, 3),
    ),
}
ELSEWHERE = {
    EffectTarget.PRICE: Term("Multiply prices", "prices are multiplied by {size}", (), (2, 5)),
    EffectTarget.FORTUNE_WEALTH: Term(
        "More Wealth from House Fortunes",
        "as Steward, {signed} to a Fortune that raises Wealth",
        (),
        (1, 5),
        True,
    ),
    EffectTarget.WASTE_DESTINY: Term(
        "A spent Destiny Point can fail",
        "spent Destiny is wasted on a d6 of {size} or less",
        (),
        (1, 5),
    ),
    EffectTarget.GRANT: Term("Give an item or a companion", "it comes with {word}"),
    EffectTarget.ALLOW: Term("Allow an action, such as raising Status", "it allows {word}"),
    EffectTarget.BAR: Term("Prevent an action, such as using two hands", "it rules out {word}"),
}
HEADINGS: Mapping[str, Mapping[EffectTarget, Term]] = {
    "On a roll": DICE,
    "Damage and Influence": BLOWS,
    "Weapons and armor": EQUIPMENT,
    "On the sheet": SHEET,
    "Other": ELSEWHERE,
}
TERMS = {target: term for terms in HEADINGS.values() for target, term in terms.items()}
MOST_USED = (
    EffectTarget.RESULT,
    EffectTarget.DICE,
    EffectTarget.BONUS,
    EffectTarget.REROLL_ONES,
    EffectTarget.DAMAGE,
    EffectTarget.COMBAT_DEFENSE,
    EffectTarget.HEALTH,
    EffectTarget.REMIND,
)

# Unless it waited for a tick, a price that cannot be paid would refuse every roll.
NEEDS_A_TICK = {EffectTarget.TRADE, EffectTarget.EXCHANGE, EffectTarget.SET_ASIDE}
NEEDS_A_TEST = {EffectTarget.FORBID, EffectTarget.FAIL, EffectTarget.RANK, EffectTarget.PASSIVE}
ONLY_AFTER = {EffectTarget.SECOND_ROLL, EffectTarget.SUCCEED}
MAY_BE_AFTER = {*ONLY_AFTER, EffectTarget.RESULT, EffectTarget.CONVERT}

KEEPING = {"better": "the better", "second": "the second"}
GIFTS = {
    "cadre": "a Cadre of ten veterans",
    "cohort": "a Cohort",
    "companion": "an animal companion",
    "surname": "a bastard’s surname",
}
ALLOWED = {
    "raising-status": "raising Status",
    "making-goods": "making goods",
    "seeing-in-dim-light": "ignoring dim light in a battle",
    "parrying-while-attacking": "parrying while attacking",
    "speaking-first": "speaking first in an intrigue",
}
ALLOWED_OF_AN_ABILITY = {"passing-seven": "going above rank 7 in the chosen ability"}
