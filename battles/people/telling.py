"""Logging what a character does, without giving away who or what is hidden."""

from battles.models import BattleUnit, Combatant
from battles.people.events import CharacterActed
from campaigns.models import Audience, ScenePart, Seat
from campaigns.services.log import record


def tell(
    combatant: Combatant,
    does: str,
    by: Seat,
    *,
    unit: BattleUnit | None = None,
    shows: bool = False,
    part: ScenePart = ScenePart.ORDINARY,
    payload: CharacterActed | None = None,
) -> None:
    """`does` follows their name, and the unit's name follows that.

    `shows` says that players see the result, and so must hear of it even if the doer is hidden.
    """
    character, audience = combatant.character, Audience.PUBLIC
    if unit and unit.is_hidden and character.is_open:
        does += " a unit"
    elif unit:
        does += f" {unit}"
        if unit.is_hidden and not by.is_narrator:
            return  # A player's action has moved the battle on, and can log no secret.
        if unit.is_hidden:
            audience, shows = Audience.SECRET, False
    text, payload = f"{character} {does}.", payload or CharacterActed()
    record(by, payload, text, subject=character, audience=audience, scene_part=part)
    if shows and not character.is_known:
        record(by, CharacterActed(), f"Someone of {combatant.host} {does}.", scene_part=part)
