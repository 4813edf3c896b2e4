"""A form that is laid out as it is read, so that each answer decides what is asked next."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from campaigns.problems import Refusal
from dice.core.notation import read_sum
from rules.entries import Entry

Options = Mapping[str, str]
Answers = Mapping[str, str]
Grouped = Mapping[str, Options]  # By heading.

MOST_ROWS = 12


def names(entries: Iterable[Entry]) -> dict[str, str]:
    return {each.slug: each.name for each in sorted(entries, key=str)}


def ticked(is_on: object) -> str:
    """The answer that `Part.checkbox` reads."""
    return "on" if is_on else ""


def numbered(key: str, values: Iterable[str]) -> dict[str, str]:
    """The answers that `Part.several` reads."""
    return {f"{key}{place}": value for place, value in enumerate(values)}


@dataclass(frozen=True)
class Box:
    control: str
    name: str
    label: str
    value: str
    groups: Grouped = field(default_factory=dict)
    least: int = 0
    most: int = 0
    is_rare: bool = False  # Folded away until it is wanted.
    errors: list[str] = field(default_factory=list)

    @property
    def is_wide(self) -> bool:
        """Half of a phone's width would cut its words off."""
        labels = [label for options in self.groups.values() for label in options.values()]
        is_long = len(self.groups) > 1 or any(len(label) > 20 for label in labels)
        return is_long or self.control in ("prose", "text")


@dataclass
class Part:
    """An entry's own boxes, or one row's. A wrong answer is noted at its box, and ignored."""

    given: Answers
    prefix: str = ""
    boxes: list[Box] = field(default_factory=list)
    reading: str = ""

    @property
    def usual(self) -> list[Box]:
        return [box for box in self.boxes if not box.is_rare]

    @property
    def rare(self) -> list[Box]:
        return [box for box in self.boxes if box.is_rare]

    @property
    def has_rare_answer(self) -> bool:
        return any(box.value or box.errors for box in self.rare)

    @property
    def errors(self) -> list[str]:
        return [f"{box.label}: {error}" for box in self.boxes for error in box.errors]

    def reject(self, key: str, error: str) -> None:
        """Shows the error at a box that has already been asked."""
        next(box for box in self.boxes if box.name == self.prefix + key).errors.append(error)

    def answer(self, key: str, default: object = "") -> str:
        return " ".join(self.given.get(self.prefix + key, str(default)).split())

    def pick(self, key: str, label: str, options: Options, *, rare: bool = False) -> str:
        """Left unanswered, it is the first."""
        return self.pick_among(key, label, {"": options}, rare=rare)

    def pick_among(self, key: str, label: str, groups: Grouped, *, rare: bool = False) -> str:
        known = [value for options in groups.values() for value in options]
        given = self.answer(key, known[0])
        value = given if given in known else known[0]
        shown = {heading: options for heading, options in groups.items() if options}
        self.boxes.append(Box("select", self.prefix + key, label, value, shown, is_rare=rare))
        if given != value:
            self.reject(key, "Pick one of the choices.")
        return value

    def several(
        self, key: str, label: str, none: str, groups: Grouped, *, rare: bool = False
    ) -> list[str]:
        """Always one select more than has been answered."""
        answered = [at for at in range(MOST_ROWS) if self.answer(f"{key}{at}")]
        picked = [
            self.pick_among(
                f"{key}{at}",
                f"{label}, or" if at else label,
                {"": {"": "—" if at else none}, **groups},
                rare=rare or bool(at and at not in answered),
            )
            for at in range(min(max(answered, default=-1) + 2, MOST_ROWS))
        ]
        return list(dict.fromkeys(filter(None, picked)))

    def number(self, key: str, label: str, least: int, most: int, default: int = 0) -> int:
        found = self.maybe_number(key, label, least, most, default=default)
        if not self.answer(key, default):
            self.reject(key, f"Give a whole number from {least:,} to {most:,}.")
        return default if found is None else found

    def maybe_number(
        self,
        key: str,
        label: str,
        least: int,
        most: int,
        *,
        default: object = "",
        rare: bool = False,
    ) -> int | None:
        typed = self.answer(key, default).replace("−", "-")
        self.boxes.append(Box("number", self.prefix + key, label, typed, {}, least, most, rare))
        if re.fullmatch(r"[+-]?[0-9]{1,9}", typed) and least <= int(typed) <= most:
            return int(typed)
        if typed:
            self.reject(key, f"Give a whole number from {least:,} to {most:,}.")
        return None

    def text(self, key: str, label: str, most: int, *, needed: bool = False) -> str:
        typed, control = self.answer(key), "prose" if most > 100 else "text"
        self.boxes.append(Box(control, self.prefix + key, label, typed, most=most))
        if len(typed) > most:
            self.reject(key, f"Use at most {most} characters.")
        elif re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", typed):
            self.reject(key, "It holds a character that is not text.")
        elif needed and not any(letter.isalnum() for letter in typed):
            self.reject(key, "Write something here.")
        else:
            return typed
        return ""

    def lines(self, key: str, label: str, most: int) -> list[str]:
        """A list of things that may have commas in them."""
        typed = self.given.get(self.prefix + key, "").splitlines()
        found = [" ".join(each.split()) for each in typed if each.strip()]
        is_valid = self.text(key, label, most, needed=True)
        self.boxes[-1] = replace(self.boxes[-1], control="prose", value="\n".join(found))
        return found if is_valid else []

    def dice(self, key: str, label: str, least: int, most: int, *, needed: bool = True) -> str:
        """A number, or dice that always fall within the range."""
        if not (typed := self.text(key, label, 20, needed=needed)):
            return ""
        try:
            found = read_sum(typed.replace(" ", "").lower())
        except Refusal:
            self.reject(key, "Write a number, or dice such as 2d6+3.")
            return ""
        if found.totals[0] < least or found.totals[-1] > most:
            self.reject(key, f"The result must always be between {least} and {most}.")
        return str(found)

    def checkbox(self, key: str, label: str, *, rare: bool = False) -> bool:
        value = ticked(self.answer(key))
        self.boxes.append(Box("tick", self.prefix + key, label, value, is_rare=rare))
        return bool(value)
