"""What the pages that bring something in have in common: numbers, and lists typed as words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from django import forms

from campaigns.forms import Line, Text
from campaigns.models import Request, Seat, Subject
from campaigns.problems import Problem, Refusal

LONGEST_LIST = 200
OUTSIDE_BRACKETS = re.compile(r"[,;](?![^()]*\))")


class EntryForm(forms.Form):
    """Each kind adds its fields, shows an entry in them, and passes them to its service."""

    name = Line(max_length=80)

    def __init__(self, data: Any = None, *, seat: Seat, subject: Subject | None = None) -> None:
        super().__init__(data, auto_id="entry-%s", label_suffix="")
        self.seat, self.subject = seat, subject
        self.add_fields()
        if subject and subject.entry and data is None:
            self.initial = self.shown(subject.entry)

    def add_fields(self) -> None:
        raise NotImplementedError

    def shown(self, entered: Mapping[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def send(self, given: Mapping[str, Any]) -> Request:
        raise NotImplementedError

    def add_number(self, name: str, label: str, most: int, usual: int = 0, least: int = 0) -> None:
        self.fields[name] = Number(label, least, most, usual)

    def add_list(self, name: str, label: str, hint: str) -> None:
        box = forms.Textarea({"rows": 3, "spellcheck": "false"})
        self.fields[name] = Text(
            label=label, help_text=hint, max_length=5000, required=False, widget=box
        )

    def add_choice(self, name: str, label: str, among: Mapping[str, Any], usual: str = "") -> None:
        choices = [(key, str(each)) for key, each in among.items()]
        self.fields[name] = forms.TypedChoiceField(
            label=label, choices=choices, initial=usual, empty_value=usual, required=False
        )

    def add_player(self) -> None:
        """Only the Narrator enters someone else's."""
        if self.seat.is_narrator and not self.subject:
            players = Seat.objects.players().filter(campaign=self.seat.campaign_id)
            self.fields["player"] = forms.ModelChoiceField(
                players, label="Played by", empty_label="The Narrator", required=False
            )

    def player(self, given: Mapping[str, Any]) -> Seat | None:
        return given.get("player") if self.seat.is_narrator else self.seat

    def group(self, names: Iterable[str]) -> list[forms.BoundField]:
        return [self[name] for name in names if name in self.fields]


class Number(forms.IntegerField):
    """Left empty, it has the usual value, which the box shows faintly."""

    def __init__(self, label: str, least: int, most: int, usual: int) -> None:
        box = forms.NumberInput({"inputmode": "numeric", "placeholder": usual or ""})
        super().__init__(label=label, min_value=least, max_value=most, required=False, widget=box)
        self.usual = usual

    def clean(self, value: Any) -> int:
        number: int | None = super().clean(value)
        return self.usual if number is None else number


def things(text: str, is_known: Callable[[str], object] = lambda name: False) -> list[str]:
    """One a line, or between commas, except for a comma within a known name: `Leather, Hard`."""
    found: list[str] = []
    for line in text.splitlines():
        pieces: list[str] = []
        for piece in filter(str.strip, OUTSIDE_BRACKETS.split(line)):
            if pieces and is_known(f"{pieces[-1]},{piece}"):
                pieces[-1] += f",{piece}"
            else:
                pieces.append(piece)
        found += [" ".join(piece.split()) for piece in pieces]
    if len(found) > LONGEST_LIST:
        raise Refusal(f"A list holds at most {LONGEST_LIST} things.")
    return found


def numbered(thing: str) -> tuple[str, int | None]:
    """`Honor 15`, `Honor: 15` or `Honor (15)`."""
    found = re.fullmatch(r"(.+?)[\s:=]+\(?([0-9]{1,9})\)?", thing)
    return (found[1], int(found[2])) if found else (thing, None)


def rated(text: str, example: str) -> Iterator[tuple[str, int]]:
    """A list in which everything needs its number, and comes once."""
    seen = set()
    for name, number in map(numbered, things(text)):
        if number is None:
            raise Refusal(f"“{name}” needs its number after it, as in {example}.")
        if name.casefold() in seen:
            raise Refusal(f"{name} is given twice. Keep one.")
        seen.add(name.casefold())
        yield name, number


def piled(thing: str) -> tuple[str, int]:
    """`Torch x3`, with a letter or a times sign, or `3 Torch`."""
    if found := re.fullmatch(r"(.+?)(?: x|\s?×)\s?([0-9]{1,9})", thing):
        return found[1], int(found[2])
    found = re.fullmatch(r"([0-9]{1,9})\s?[x×]? (.+)", thing)
    return (found[2], int(found[1])) if found else (thing, 1)


def pile(name: str, quantity: int) -> str:
    return f"{name} ×{quantity}" if quantity > 1 or name[0].isdigit() else name


def refuse_unread(problems: Iterable[Problem]) -> None:
    if messages := [problem.message for problem in problems]:
        raise Refusal(" ".join(messages[:5]))
