"""The closed vocabulary of effects: what one changes, by how much, and when."""

from enum import StrEnum, auto
from typing import Any, Literal

from pydantic import model_validator

from rules.entries import Entry, Frozen, Some
from rules.sifrp.catalog.amounts import Amount

CHOSEN = "chosen"  # In `on` or `weapon`: whatever was chosen with the quality.


class EffectTarget(StrEnum):
    """In the order of the stages. Each stage reads only those before it."""

    # Equipment
    TRAIT = auto()  # The weapon gains this quality, or has it raised or lowered `by` so much.
    LOSE_TRAIT = auto()
    REACH = auto()
    TRAINING = auto()  # Bonus dice that the weapon's training no longer uses up.
    ARMOR_RATING = auto()
    ARMOR_PENALTY = auto()
    ARMOR_BULK = auto()
    # Dice
    DICE = auto()  # Test dice; below zero, penalty dice.
    BONUS = auto()
    EXCHANGE = auto()  # Test dice bought, each with two of the same source's bonus dice.
    SET_ASIDE = auto()  # Test dice left for another roll.
    CANCEL_PENALTY = auto()
    # The cap
    PAST_CAP = auto()  # Bonus dice that the cap lets by.
    # Conversion
    TRADE = auto()  # Bonus dice given up for something else.
    NO_BONUS = auto()
    CONVERT = auto()  # Bonus dice that become test dice.
    # Result
    REROLL_ONES = auto()
    REROLL_SIXES = auto()
    RESULT = auto()
    DISPOSITION_RELIEF = auto()  # Taken off the penalty for one's own disposition.
    DEGREES = auto()  # Added to a success.
    SUCCEED = auto()
    FAIL = auto()
    FORBID = auto()
    SECOND_ROLL = auto()  # The whole test again, keeping the "better" or the "second".
    SHOTS = auto()
    # Damage and Influence
    DAMAGE_FROM = auto()  # Replaces the weapon's own base damage.
    DAMAGE = auto()  # Base damage, so multiplied by degrees.
    EXTRA_DAMAGE = auto()  # After degrees.
    DIRECT_DAMAGE = auto()  # After degrees and armor.
    SPEND_DEGREES = auto()  # Given up before damage, if there are that many.
    INFLUENCE = auto()
    THEIR_DISPOSITION = auto()  # Steps worse.
    DISPOSITION_WON = auto()  # Steps better on defeating them, in place of the technique's own.
    STARTING_DISPOSITION = auto()  # At least so many steps below Indifferent, to a lower Status.
    ON_SUCCESS = auto()  # Announced with the result; `{amount}` is filled in from `by`.
    # Numbers on the sheet
    RANK = auto()  # As passive results and derived numbers count it.
    PASSIVE = auto()
    COMBAT_DEFENSE = auto()
    INTRIGUE_DEFENSE = auto()
    COMBAT_DEFENSE_IS = auto()  # In place of everything else.
    INTRIGUE_DEFENSE_IS = auto()
    ACTIONS = auto()  # Lesser Actions in a turn.
    ORDERS = auto()  # A leader's, in each round of a battle.
    RALLIES = auto()  # Units that a leader rallies or re-organizes each round, with no test.
    HEALTH = auto()
    COMPOSURE = auto()
    MOVEMENT = auto()
    HALVE_MOVEMENT = auto()
    SPRINT_FACTOR = auto()
    # Away from the dice
    PRICE = auto()  # Multiplies it.
    FORTUNE_WEALTH = auto()
    WASTE_DESTINY = auto()  # A spent point does nothing on a d6 of this or less.
    GRANT = auto()  # Gear by its slug, or a "weapon", "companion", "cohort" or "surname".
    # "raising-status", "passing-seven", "making-goods", "parrying-while-attacking",
    # "speaking-first", or "keeping-" and a situation that a roll would otherwise use up.
    ALLOW = auto()
    BAR = auto()  # "gifts", "greater-actions", or a situation that then cannot hold.
    REMIND = auto()  # What only the Narrator can apply, shown on the rolls it concerns.


# These take a word or a sentence. The others take an amount.
WORDED = {
    EffectTarget.TRAIT,
    EffectTarget.LOSE_TRAIT,
    EffectTarget.SECOND_ROLL,
    EffectTarget.ON_SUCCESS,
    EffectTarget.GRANT,
    EffectTarget.ALLOW,
    EffectTarget.BAR,
    EffectTarget.REMIND,
}


class Effect(Frozen):
    """Written with its target as a key: `{ on = "stealth.sneak", result = "agility" }`."""

    target: EffectTarget
    word: str = ""
    by: Amount = Amount(times=1)
    most: Amount | None = None
    on: Some[str] = ()  # Abilities and specialties. None means every test.
    or_lying: bool = False  # Also a Deception test that stands in for a technique named in `on`.
    but: Some[str] = ()
    weapon: str = ""  # Only with this weapon.
    having: str = ""  # Only with a weapon of this quality.
    choice: str = ""  # Only if this was chosen with the quality.
    when: Some[str] = ()  # In any of these situations.
    amid: str = ""  # And in this one.
    unless: Some[str] = ()
    opponent: bool = False  # It applies to rolls against its owner.
    from_degrees: int = 1
    # In a scene, what an announcement or a reminder leaves behind, numbered by `by`.
    gives: str = ""  # A state, on its owner.
    inflicts: Some[str] = ()  # States or "wounds", on the target.

    @model_validator(mode="before")
    @classmethod
    def _read(cls, row: Any) -> Any:
        targets = [target for target in EffectTarget if target in row]
        if len(targets) != 1:
            raise ValueError("an effect has exactly one target")
        rest = dict(row)
        value = rest.pop(target := targets[0])
        return rest | {"target": target, "word" if target in WORDED else "by": value}


class Affecting(Entry):
    effects: tuple[Effect, ...] = ()


class Situation(Affecting):
    """A circumstance that an effect can depend on. Its own effects apply to anyone in it.

    - tick: a box on the rolls that it would change
    - state: switched on at the sheet until it ends, or ticked for one roll
    - lasting: a state that cannot be ticked, since a roll or a counted use begins it
    - after: offered once the dice have fallen
    - implied: worked out from the sheet or the kind of roll
    """

    kind: Literal["tick", "state", "lasting", "after", "implied"] = "tick"
    source: str = ""  # The source shown for its own effects, if not its name.
    within: str = ""  # Offered only while this other situation holds.
    implies: str = ""  # Another situation that holds whenever this one does.
    stays: bool = False  # A state that, once ticked for a roll, stays on.
    most: int = 1  # Above 1, it takes a number.
    per: Literal["day", "scene"] | None = None  # A counted use.
    costs: Literal["glory", "influence", "spend", "burn"] | None = None
    group: str = ""  # Only one of a group at a time.
    ends: Literal["turn", "next-turn", "round", "next-round", "scene", "day"] | None = None
    actions: int | None = None  # What an attack of this kind takes, if not one Lesser Action.
    # An attack of this kind must reach this passive result, and does only what its effects say.
    against: str = ""
    opening: str = ""  # It begins when an intrigue is opened with any other technique.

    def key(self, choice: str) -> str:
        """A situation that names a choice is a different one for each choice."""
        return f"{self.slug}:{choice}" if "{choice}" in self.name else self.slug
