"""What a character may do in a battle, and when."""

from dataclasses import dataclass

from rules.sifrp.catalog.battle_actions import BattleAction, Phase, Role
from rules.sifrp.character.derived import Derived
from rules.sifrp.combat import harm
from rules.sifrp.warfare.field import Field, Troops

ROUNDS_IN_A_PHASE = 5


@dataclass(frozen=True)
class Person:
    own: Derived
    side: str
    unit: str = ""  # That they are attached to.
    is_leader: bool = False
    has_given_order: bool = False  # In this round.
    rounds_used: int = 0  # In this phase.
    has_vacancy: bool = False  # Their side has room for another leader.

    def __str__(self) -> str:
        return self.own.sheet.name

    @property
    def roles(self) -> set[Role]:
        held: dict[Role, bool] = {"leader": self.is_leader, "attached": bool(self.unit)}
        return {role for role, holds in held.items() if holds} or {"free"}


def is_down(own: Derived) -> bool:
    return harm.is_dead(own.sheet) or harm.is_defeated(own, "fight")


def open_to(field: Field, person: Person, phase: Phase) -> list[BattleAction]:
    """Those of this phase, for someone in their place. `why_not` may still bar one."""
    return [
        each
        for each in field.book.battle_actions.values()
        if phase in each.phases
        and person.roles.intersection(each.roles)
        and not (person.unit and each.target)
    ]


def why_not(field: Field, person: Person, action: BattleAction, phase: Phase) -> str:
    if is_down(person.own):
        return f"{person} is defeated."
    if phase not in action.phases:
        return f"{action} is for the {action.phases[0]} character phase."
    if action not in open_to(field, person, phase):
        place = "is attached" if person.unit else "leads" if person.is_leader else "is on their own"
        return f"{action} is not possible while {person} {place}."
    if person.has_given_order:
        return f"{person} has given an order in this round."
    if person.rounds_used + action.rounds > ROUNDS_IN_A_PHASE:
        if person.rounds_used < ROUNDS_IN_A_PHASE:
            return f"{action} takes the whole phase, and {person} has used part of it."
        return f"{person} has already acted in this phase."
    if (status := person.own.sheet.rank("status")) < action.status:
        return f"Needs Status {action.status} ({person} has {status})."
    if action.does == "command" and not person.has_vacancy:
        return "No post is vacant."
    if action.target and not targets(field, person, action):
        if action.order:
            return f"No unit of your side is {field.book.orders[action.order].state.title()}."
        return f"No {'enemy' if action.target == 'foe' else 'friendly'} unit is on the field."
    return ""


def targets(field: Field, person: Person, action: BattleAction) -> list[Troops]:
    """Only the Narrator's own characters, whose rolls are secret, can reach a hidden friend."""
    state = field.book.orders[action.order].state if action.order else ""
    is_friendly = action.target == "friend"
    return [
        each
        for each in field.units.values()
        if action.target
        and each.is_on_the_field
        and (each.side == person.side) == is_friendly
        and (not each.is_hidden or (is_friendly and not person.own.sheet.is_open))
        and state in ("", each.state)
    ]


def keeps_command(action: BattleAction, unit: Troops) -> bool:
    return unit.is_of_type(*action.keeps_command_with)
