"""How a public event reads in a chat: its sentence, with the dice and changes in small print."""

from dataclasses import dataclass
from uuid import UUID

from campaigns import facts
from campaigns.models import Event, ScenePart, Subject, known_to
from campaigns.words import Fact
from journal.discord.markup import bold, escaped, written
from journal.discord.recaps import recap_lines
from journal.sessions.events import SessionEnded
from journal.text.links import every_player
from scenes.services import turns
from scenes.services.common import in_open_scenes

SMALL = "-# "
# The facts that an event's sentence leaves out, and that are worth a chat's room.
WITH_LABEL = ("Target", "Modifier", "Earlier roll")
WITHOUT_LABEL = ("Dice", "Faces", "Rolled with", facts.CHANGES)


@dataclass(frozen=True)
class Turn:
    """Whose turn it is now. A turn that is over is no news, so no other is ever posted."""

    event: int  # The number of the one that started it.
    scene: UUID
    line: str

    @property
    def key(self) -> str:
        return f"{self.scene} {self.line}"


def current_turn(campaign: UUID) -> Turn | None:
    # Read before the change: if the turn moves on meanwhile, its event is too new to be posted.
    who = in_open_scenes().filter(scene__campaign=campaign, has_turn=True).first()
    if not (who and (change := turns.latest_change(who.scene))):
        return None
    if not (event := Event.objects.filter(action=change.action, scene_part=ScenePart.TURN).first()):
        return None
    if not _is_known(who.character_id, campaign):
        whose = "the Narrator’s turn"
    else:
        player = f" ({escaped(who.character.player.name)})" if who.character.player else ""
        whose = f"{bold(who.character.name)}’s turn{player}"
    return Turn(event.number, who.scene_id, f"{who.scene.round_name}: it is {whose}.")


def lines_of(event: Event) -> list[str]:
    if event.undoes:
        return _undone(event.undoes)
    if event.kind == SessionEnded.kind:
        return recap_lines(event)
    told = facts.facts(event)
    if event.target_id and not _is_known(event.target_id, event.campaign_id):
        told = [each for each in told if each.label != "Target"]
    said = dict(told)
    return [
        *written(said[facts.TEXT], _who(event, said)),
        *written(said.get(facts.NOTE, ""), "> "),
        *written(" · ".join(_small_print(event, told)), SMALL),
    ]


def _is_known(subject: UUID, campaign: UUID) -> bool:
    """The log names a hidden foe in a fight, but a chat has readers outside the group."""
    return Subject.objects.filter(known_to(every_player(campaign)), pk=subject).exists()


def _who(event: Event, said: dict[str, str]) -> str:
    name = said.get(facts.ABOUT) or (said[facts.PERSON] if event.is_roll else "")
    is_named = not event.is_roll and name in said[facts.TEXT]
    return "" if is_named else f"{bold(name)} · "


def _small_print(event: Event, told: list[Fact]) -> list[str]:
    # An opposed roll has two of each, which only its sentence tells apart.
    if any(each.label == "Opposing roll" for each in told):
        told = [each for each in told if each.label not in ("Faces", "Modifier")]
    # A step of the winter has its small rolls a line each. Any other roll's name is in its text.
    has_throws = not event.is_roll and all(each.label != "Faces" for each in told)
    shown = []
    for each in told:
        if each.label in WITH_LABEL:
            shown.append(str(each))
        elif each.label in WITHOUT_LABEL or (each.label == "Roll" and has_throws):
            shown.append(each.text)
    return shown


def _undone(event: Event) -> list[str]:
    if event.scene_part == ScenePart.TURN:
        return ["**Undone:** the change of turn."]  # Its sentence may name someone hidden.
    said = dict(facts.facts(event))
    return written(said[facts.TEXT], f"**Undone:** {_who(event, said)}~~", "~~")
