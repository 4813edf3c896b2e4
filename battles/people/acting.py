"""A character's action in a battle. The caller holds the lock."""

from dataclasses import dataclass
from uuid import UUID

from battles import field as fields
from battles.access import MOVED_ON
from battles.models import BattleHit, BattleUnit
from battles.orders import rounds
from battles.people import aftermath, fights, joining, posts, roster
from battles.people.roster import Place, update
from battles.people.telling import tell
from campaigns import ledger
from campaigns.actions import one_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from rules.sifrp.catalog.battle_actions import BattleAction
from rules.sifrp.warfare.field import Field, Troops
from rules.sifrp.warfare.people import actions


@dataclass(frozen=True)
class Choice:
    """An action that the rules allow this character now."""

    place: Place
    field: Field
    action: BattleAction
    targets: list[Troops]

    def target(self, key: UUID | None) -> Troops:
        if found := next((each for each in self.targets if each.key == str(key)), None):
            return found
        raise Refusal(f"Choose one of the units that are offered for {self.action}.")


def why_not(place: Place, field: Field, action: BattleAction) -> str:
    combatant = place.combatant
    if not place.phase:
        return f"{combatant} can act in the next character phase."
    if combatant.hits.exists():
        return f"{combatant} has a hit to take first."
    if not combatant.character.in_play:
        return f"{combatant} is not in play."
    person = place.person(
        has_vacancy=action.does == "command" and posts.has_vacancy(combatant.host)
    )
    why = actions.why_not(field, person, action, place.phase)
    return why or (fights.why_not(place) if action.does == "fight" else "")


def choose(place: Place, action: BattleAction, seen: str) -> Choice:
    _check_seen(place, seen)
    field = fields.read(place.battle, place.book)
    if why := why_not(place, field, action):
        raise Refusal(why)
    return Choice(place, field, action, actions.targets(field, place.person(), action))


@one_action()
def act(choice: Choice, target: UUID | None, *, by: Seat) -> None:
    """One that takes no roll."""
    place, action = choice.place, choice.action
    if action.is_rolled:
        raise Refusal(f"{action} needs a roll.")
    unit = choice.target(target) if action.target else None
    with place.battle.in_the_log():
        rounds.act_in_step(place.battle, by=by)
        place.spend(action.rounds, is_done=bool(action.rounds), by=by)
        match action.does:
            case "attach" if unit:
                _attach(place, action, unit, by)
            case "fight" if unit:
                fights.begin(place, action, unit, by)
            case "renounce":
                tell(place.combatant, "renounces command", by, shows=True)
                posts.give_up(place, by)
            case "detach":
                joining.detach(place, by)
            case "command":
                posts.take(place, by)
        rounds.carry_on(place.battle, by=by)


@one_action()
def finish(place: Place, seen: str, *, by: Seat) -> None:
    """They do nothing more in this phase."""
    _check_seen(place, seen)
    if not roster.awaited(place.battle).filter(pk=place.combatant.pk).exists():
        raise Refusal(f"The battle is not waiting for {place.combatant}.")
    with place.battle.in_the_log():
        rounds.act_in_step(place.battle, by=by)
        does = "does nothing more" if place.rounds_used else "passes"
        place.spend(0, is_done=True, by=by)
        tell(place.combatant, does, by, part=ScenePart.TURN)
        rounds.carry_on(place.battle, by=by)


@one_action()
def plan_to_detach(place: Place, *, will: bool, by: Seat) -> None:
    """No phase waits for the attached, so they say it beforehand."""
    combatant = place.combatant
    if not combatant.unit:
        raise Refusal(f"{combatant} is not attached to a unit.")
    if combatant.is_detaching != will:
        with place.battle.in_the_log():
            ledger.relies_on(combatant, "unit", by=by)
            update(combatant, by, is_detaching=will)
            does = "will detach from" if will else "will stay with"
            tell(combatant, does, by, unit=combatant.unit, part=ScenePart.TURN)


@one_action()
def answer(place: Place, hit: BattleHit, *, injuries: int, wound: bool, by: Seat) -> None:
    with place.battle.in_the_log():
        ledger.delete(hit, by=by)
        aftermath.take(place, hit.amount, by, injuries=injuries, wound=wound)
        rounds.carry_on(place.battle, by=by)


def _attach(place: Place, action: BattleAction, unit: Troops, by: Seat) -> None:
    row = BattleUnit.objects.get(pk=unit.key)
    ledger.relies_on(row, "state", "has_left", by=by)
    update(place.combatant, by, unit=row, was_attached=True)
    tell(place.combatant, "attaches to", by, unit=row, shows=True)
    if place.leads and not actions.keeps_command(action, unit):
        tell(place.combatant, "gives up command", by, shows=True)
        posts.give_up(place, by)


def _check_seen(place: Place, seen: str) -> None:
    if seen != place.seen:
        raise Refusal(MOVED_ON)
