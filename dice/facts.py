"""Rolls in plain words. Each function says what its template in `templates/dice/` draws."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from campaigns.models import Event
from campaigns.words import Fact, counted
from dice.records import Record, d20_total


def of_roll(event: Event) -> Iterator[Fact]:
    if roll := event.details.get("roll"):
        yield from _roll(roll)


def of_amendable_roll(event: Event) -> Iterator[Fact]:
    if event.details.get("roll") and event.follows_id:
        yield Fact("Earlier roll", "Changed")
    yield from of_roll(event)


def of_rolls(event: Event) -> Iterator[Fact]:
    for roll in event.details.get("rolls") or ():
        yield from _roll(roll)


def of_throws(event: Event) -> Iterator[Fact]:
    for roll in event.details.get("rolls") or ():
        thrown = " ".join(filter(None, [roll["name"], roll.get("notation")]))
        parts = (_faces(roll.get("dice", ())), str(roll.get("outcome", "")))
        yield Fact("Roll", f"{thrown}: {' → '.join(filter(None, parts))}")


def of_d20(event: Event) -> Iterator[Fact]:
    details = event.details
    roll = details["roll"]
    if details.get("is_veiled"):
        yield Fact("Roll", roll["name"])
        yield Fact("Outcome", f"{roll['outcome']} with a hidden modifier")
    else:
        yield from _d20("Roll", roll)
    if theirs := details.get("theirs"):
        yield from _d20("Opposing roll", theirs)
        yield Fact("Result", details["verdict"])
    yield Fact("Effect", details.get("told", ""))


def face_in_words(die: Mapping[str, Any]) -> str:
    again = f", re-rolled from {die['first']}" if die["first"] else ""
    return f"{die['face']}{again}{'' if die['kept'] else ', dropped'}"


def _roll(roll: Record) -> Iterator[Fact]:
    yield Fact("Roll", roll["name"])
    yield Fact("Dice", roll.get("notation", ""))
    if "total" in roll:
        yield from _fallen(roll)
    if against := roll.get("against"):
        yield Fact("Target", roll.get("target", ""))
        yield Fact("Against", against)
    if against or roll.get("outcome"):
        degrees = counted(roll["degrees"], "degree") if roll.get("degrees") else ""
        parts = (roll.get("outcome"), degrees, roll.get("why"))
        yield Fact("Outcome", ", ".join(filter(None, parts)))
    if len(roll.get("lines", ())) > 1:
        yield Fact("Made up of", _lines(roll["lines"]))
    if blow := roll.get("blow"):
        yield Fact("Deals", blow["text"])
        yield Fact("Made up of", _lines(blow["lines"]))
    yield from (Fact("Effect", _lines([line])) for line in roll.get("riders", ()))
    yield from (Fact("Effect", text) for text in roll.get("told", ()))
    yield from (Fact("Reminder", _lines([line])) for line in roll.get("reminders", ()))


def _d20(label: str, roll: Record) -> Iterator[Fact]:
    yield Fact(label, f"{roll['name']} {roll['value']}".strip())
    if roll["dice"]:  # An opponent's are left out when they would betray a private modifier.
        yield from _fallen(roll | {"total": d20_total(roll)})
    yield Fact("Outcome", roll["outcome"])
    if len(roll["lines"]) > 1:
        yield Fact("Made up of", _lines(roll["lines"]))


def _fallen(roll: Record) -> Iterator[Fact]:
    yield Fact("Faces", _faces(roll["dice"]))
    if roll.get("modifier"):
        yield Fact("Modifier", f"{roll['modifier']:+}")
    yield Fact("Total", str(roll["total"]))


def _faces(dice: Iterable[Record]) -> str:
    """`6, 5 (re-rolled from 1), 2 (dropped)`."""
    parts = (face_in_words(die).partition(", ") for die in dice)
    return ", ".join(f"{face} ({fate})" if fate else face for face, _, fate in parts)


def _lines(lines: Iterable[Record]) -> str:
    return "; ".join(f"{line['amount']} {line['source']}".strip() for line in lines)
