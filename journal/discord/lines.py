"""How a public event reads in a chat: its sentence, with the dice and changes in small print."""

from collections.abc import Iterator
from uuid import UUID

from campaigns.log import facts
from campaigns.models import Event, ScenePart, Subject, known_to
from campaigns.words import Fact
from journal.discord.markup import bold, written
from journal.discord.recaps import recap_lines
from journal.family_news import without_hidden_people
from journal.sessions.events import SessionEnded
from journal.text.linking.links import every_player

SMALL = "-# "


def lines_of(event: Event) -> list[str]:
    if event.undoes:
        return _undone(event.undoes)
    if event.kind == SessionEnded.kind:
        return recap_lines(event)
    told = _facts(event)
    if event.target_id and not is_known(event.target_id, event.campaign_id):
        told = [each for each in told if each.label != "Target"]
    said = _retold(event, told)
    return [
        *written(said[facts.TEXT], _who(event, said)),
        *written(said.get(facts.NOTE, ""), "> "),
        *written(" · ".join(_small_print(event, told)), SMALL),
    ]


def is_known(subject: UUID, campaign: UUID) -> bool:
    """The log names a hidden foe in a fight, but a chat has readers outside the group."""
    return Subject.objects.filter(known_to(every_player(campaign)), pk=subject).exists()


def _facts(event: Event) -> list[Fact]:
    """Someone whom a winter or a house's news names may have been hidden while it waited."""
    told = facts.facts(event)
    if event.is_roll:
        return told
    retold = without_hidden_people(event)
    return [Fact(each.label, retold(each.text)) for each in told]


def _retold(event: Event, told: list[Fact]) -> dict[str, str]:
    said = dict(told)
    return said | {facts.TEXT: event.payload.retold() or said[facts.TEXT]}


def _who(event: Event, said: dict[str, str]) -> str:
    """Unless the sentence names them."""
    if not (name := said.get(facts.ABOUT)):
        return f"{bold(said[facts.PERSON])} · " if event.is_roll else ""
    text = said[facts.TEXT]
    is_named = text.startswith(name) if event.is_roll else name in text
    return "" if is_named else f"{bold(name)} · "


def _small_print(event: Event, told: list[Fact]) -> Iterator[str]:
    """What the sentence leaves out. A d20's has the die, and a pool's has only the total."""
    notation = next((each.text for each in told if each.label == "Dice"), "")
    for each in told:
        match each.label:
            case "Target" | "Earlier roll":
                yield str(each)
            case "Modifier" if notation and not notation.endswith(each.text):
                yield str(each)
            case "Dice" | "Faces" if notation:
                yield each.text
            case "Roll" if not (notation or event.is_roll):  # One of a winter's small rolls.
                yield each.text
            case "Rolled with":
                yield each.text
            case facts.CHANGES:  # One without a number only says the sentence again.
                yield from (part for part in each.text.split("; ") if any(map(str.isdigit, part)))


def _undone(event: Event) -> list[str]:
    if event.scene_part == ScenePart.TURN:
        return ["**Undone:** the change of turn."]  # Its sentence may name someone hidden.
    said = _retold(event, _facts(event))
    return written(said[facts.TEXT], f"**Undone:** {_who(event, said)}~~", "~~")
