"""Values as Foundry saves them, and the file that they are gathered into."""

from collections.abc import Mapping
from typing import Any

from rules.files.documents import LONGEST_LIST, Unreadable, quoted
from rules.files.reader import Reader
from rules.files.shapes import POINTS
from rules.names import fold
from rules.sifrp.files import character
from rules.sifrp.rulebook import Rulebook


class Conversion(Reader):
    def __init__(self, book: Rulebook) -> None:
        super().__init__()
        self.book = book
        self.file: dict[str, Any] = {"format": character.FORMAT}
        self.file |= {key: {} for key in ("abilities", "specialties", "languages")}
        self.file |= {key: [] for key in ("benefits", "drawbacks", "possessions")}
        self.notes: list[str] = []

    def modifier(self, name: str, system: dict[str, Any]) -> None:
        given = system.get("modifier") or 0
        if amount := self.number(given, f"The modifier of {name}", most=999, least=-999):
            self.remarks.append(
                f"{name} has a modifier of {amount:+} set by hand. It is not added, "
                "since it may be a benefit's bonus that is counted here already."
            )

    def keep_as_note(self, name: str, text: str) -> None:
        self.notes.append(f"{name}: {text}" if text else name)
        self.remarks.append(f"{name} is kept in the private notes.")

    def count(self, value: Any, where: str) -> int:
        return self.number(value or 0, quoted(where), most=POINTS.most)

    def listed(self, value: Any, where: str) -> list[Any]:
        """Foundry's forms save a list as an object keyed "0", "1" and so on."""
        if isinstance(value, dict):
            value = [value[key] for key in sorted(value, key=lambda key: (len(key), key))]
        if not isinstance(value := value or [], list):
            self.misshapen(quoted(where), "a list", value)
        if len(value) > LONGEST_LIST:
            raise Unreadable(f"{quoted(where)} holds more than {LONGEST_LIST} things.")
        return value

    def fitted(self, text: str, longest: int, what: str) -> str:
        if len(text) > longest:
            self.remarks.append(f"{what} is over {longest:,} characters, so the end is cut off.")
        return text[:longest]


def folded(value: Any) -> dict[str, Any]:
    return {fold(key): each for key, each in value.items()} if isinstance(value, Mapping) else {}


def system_of(thing: dict[str, Any]) -> dict[str, Any]:
    return folded(thing.get("system") or thing.get("data"))
