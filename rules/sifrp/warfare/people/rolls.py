"""A character's attack on a unit, and their test to rally or re-organize one."""

from campaigns.problems import Refusal
from dice.core.source import Dice
from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.catalog.effects import EffectTarget
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import damage as blows
from rules.sifrp.combat.weapons_and_armor import Arm
from rules.sifrp.rolling.plans import Plan, PreparedRoll
from rules.sifrp.warfare import command, damage, numbers, strikes
from rules.sifrp.warfare.field import Field, Troops
from rules.sifrp.warfare.ground import conditions
from rules.sifrp.warfare.happenings import Played

AGAINST_ONE_ATTACKER = 20  # Added to a unit's Defense.
Causes = list[tuple[str, int]]


def arms(own: Derived) -> dict[str, Arm]:
    """By the key of their test. A net does nothing to a unit."""
    return {f"attack:{each.key}": each for each in own.arms if each.attack.damage}


def difficulty(field: Field, action: BattleAction, unit: Troops, ability: str) -> int:
    if action.order:
        order = field.book.orders[action.order]
        return numbers.order_difficulty(field, unit, [(order.name, order.modifier)]).value
    defense = numbers.defense(field, unit, missile=ability == "marksmanship")
    return defense.value + AGAINST_ONE_ATTACKER


def plan(field: Field, own: Derived, action: BattleAction, unit: Troops, asked: Plan) -> Plan:
    """Of what was asked, the weapon, the options and the modifiers are kept."""
    if action.order:
        test, ability = command.COMMAND, "warfare"
    elif arm := arms(own).get(asked.test):
        test, ability = asked.test, arm.attack.specialty.partition(".")[0]
    else:
        raise Refusal(f"{own.sheet.name} does not have that weapon in hand.")
    penalties, modifiers = conditions_on(field, own, ability)
    return Plan(
        test,
        difficulty=difficulty(field, action, unit, ability),
        roll_options=asked.roll_options,
        their_armor=None if action.order else unit.profile.kit.armor,
        helpers=asked.helpers,
        dice=asked.dice,
        bonus=asked.bonus,
        penalty=asked.penalty + sum(n for _, n in penalties),
        modifier=asked.modifier + sum(n for _, n in modifiers),
        hides_number=unit.is_closed and own.sheet.is_open,
        within=command.BATTLE,
    )


def conditions_on(field: Field, own: Derived, test: str) -> tuple[Causes, Causes]:
    """The light's penalty dice, and the weather's modifiers."""
    ability, light = test.partition(".")[0], conditions.light_of(field)
    sees = light and own.base_context.source_of(EffectTarget.ALLOW, f"seeing-in-{light.slug}-light")
    penalties = [] if sees else conditions.penalty_dice(field, ability)
    return penalties, conditions.result_modifiers(field, ability)


def result(field: Field, unit: Troops, prepared: PreparedRoll, degrees: int, dice: Dice) -> Played:
    """What a roll of so many degrees does to the unit."""
    if not degrees:
        return Played(field, ())
    if not prepared.setup.arm:
        return damage.recover(field, unit)
    blow = blows.blow(prepared, degrees)
    return strikes.hurt(field, unit.key, blow.amount if blow else 0, dice)
