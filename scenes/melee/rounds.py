"""What every action in a fight starts and ends with."""

from campaigns import ledger
from campaigns.actions import separate_action
from campaigns.models import ScenePart, Seat
from campaigns.problems import Refusal
from knights.models import Wound
from scenes.melee import pairs
from scenes.melee.field import Field
from scenes.melee.lineup import Lineup
from scenes.models import Combatant, Scene
from scenes.services.common import announce, open_scene, update

Fate = Combatant.Fate
TOLD = {
    Fate.DOWN: "is struck down",
    Fate.STOPPED: "is too hurt to fight on",
    Fate.YIELDED: "yields",
    Fate.DEFEATED: "is defeated",
    Fate.FLED: "flees",
    Fate.LEFT: "leaves the fight",
}


def current(by: Seat) -> Field:
    """Takes the lock, and takes out whoever has fallen or left by a change to their sheet."""
    field = Field(open_scene(by), by.campaign)
    for each in field.lapsed:
        with separate_action():
            ledger.relies_on(each.character, "state", by=by)
            put_out(each, Fate(each.fate), by)
            pairs.store(field, field.pairing, by)
    return field


def taking_part(combatant: Combatant, by: Seat) -> tuple[Field, Combatant]:
    """Takes the lock, and reads them again."""
    field = current(by)
    if combatant.scene_id != field.scene.pk:
        raise Refusal("That fight is over.")
    if (found := field.by_key[combatant.key]).is_out:
        raise Refusal(f"{found} is out of the fight.")
    return field, found


def put_out(each: Combatant, fate: Fate, by: Seat, victor: Combatant | None = None) -> None:
    update(each, by, fate=fate, victor=victor)
    if fate in (Fate.DOWN, Fate.STOPPED):
        wounds = Wound.objects.filter(knight=each.character)
        ledger.relies_on_all(((wound, "dealt") for wound in wounds), by=by)
    if not victor:
        text = f"{each} {TOLD[fate]}."
    else:
        text = (
            f"{each} yields to {victor}." if fate == Fate.YIELDED else f"{victor} defeats {each}."
        )
    announce(text, by, ScenePart.RESULT)


def carry_on(scene: Scene, by: Seat) -> bool:
    """Once no turn is left, everyone is paired for the next round. Returns whether any were."""
    lineup = Lineup(scene, by.campaign)
    if lineup.is_decided or lineup.turns_left:
        return False
    said = _next_round(lineup, by) if any(map(lineup.has_played, lineup.everyone)) else ""
    if text := f"{said} {pairs.fill(lineup, by)}".strip():
        ledger.relies_on_all(((each, "fate") for each in lineup.everyone), by=by)
        announce(text, by, ScenePart.TURN)
    return bool(text)


def _next_round(lineup: Lineup, by: Seat) -> str:
    ledger.relies_on_all(((each, "played_round") for each in lineup.everyone), by=by)
    surprises = {slug for slug, each in lineup.book.combat_modifiers.items() if each.is_idle}
    for each in lineup.standing:
        if surprises.intersection(each.situations):
            update(each, by, situations=[e for e in each.situations if e not in surprises])
        if each.is_down and not lineup.has_played(each):
            update(each, by, is_down=False)
    update(lineup.scene, by, round=lineup.scene.round + 1, turns=lineup.scene.turns + 1)
    return f"{lineup.scene.round_name}."
