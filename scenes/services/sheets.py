"""Changes to a sheet, checked against the open scene. The caller holds the lock."""

from campaigns.models import Event, Seat, Subject
from campaigns.problems import Refusal
from campaigns.services import archive as archiving
from characters.models import SHEET_ROWS, Character
from characters.services.horses.riding import dismount
from characters.services.play import harm_and_healing
from rules.sifrp.character import states
from rules.sifrp.character.sheet import MOUNTED
from rules.sifrp.combat.turns import STATES
from rules.sifrp.rolling.roll_options import RollOption
from scenes.services import defeats, riding, sides, turns
from scenes.services.common import derived, in_open_scenes
from scenes.services.rolling.acts import part_of


def check_no_blow_waits(character: Character) -> None:
    """Taking it on the sheet as well would count it twice."""
    if (part := part_of(character)) and (why := turns.unanswered(part)):
        raise Refusal(why)


def set_track(
    character: Character, track: str, count: int | harm_and_healing.Step, *, by: Seat
) -> None:
    """A slip of the thumb can be taken back, until the victor has chosen the loser's fate."""
    part = part_of(character)
    is_settled = part and part.is_defeated and part.outcome and not by.is_narrator
    if harm_and_healing.set_track(character, track, count, by=by):
        defeats.follow_sheet(character, by)
    if is_settled and (part := part_of(character)) and not part.is_defeated:
        raise Refusal(f"{character} is defeated. Only Destiny or the Narrator can change that.")


def switch_state(character: Character, key: str, *, on: bool, by: Seat) -> None:
    if key == MOUNTED and not on:
        with riding.watching(character, by):
            dismount(character, by=by)
        return
    if part := part_of(character):
        switch = next((e for e in states.switches(derived(part, by)) if e.key == key), None)
        if key in STATES.values():
            raise Refusal(f"{character} is in this {part.scene.kind} until the scene ends.")
        if switch and not by.is_narrator and _is_the_scenes(switch):
            raise Refusal(
                f"{switch.label}: during the {part.scene.kind}, only the Narrator can change this."
            )
    harm_and_healing.switch_state(character, key, on=on, by=by)


def archive(subject: Subject, reason: str, *, by: Seat) -> Event:
    scene = by.campaign.scenes.filter(is_open=True).first()
    among = sides.members(scene, by) if scene else ()
    if any(each.character_id == subject.pk and not each.is_out for each in among):
        raise Refusal(f"{subject} is in the current scene. End the scene first.")
    return archiving.archive(subject, reason, by=by)


def drop_the_fallen(by: Seat) -> None:
    """For changes that reach a sheet by other ways, such as a succession or a house rule."""
    belongings = (f"character__{each}" for each in SHEET_ROWS)
    still_in = in_open_scenes().filter(scene__campaign=by.campaign_id, is_out=False)
    for each in still_in.prefetch_related(*belongings):
        if not each.character.in_play or defeats.is_down(derived(each, by), each.scene.kind):
            defeats.follow_sheet(each.character, by)


def _is_the_scenes(switch: RollOption) -> bool:
    """Whether turns and blows begin and end it, and not the character's own choice."""
    situation = switch.situation
    is_inflicted = situation.kind == "lasting" and situation.ends != "day" and not switch.sources
    return is_inflicted or bool(situation.opening) or switch.key == "first-round"
