"""The headings that the log is filtered by. Each kind of event names its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Topic:
    place: int  # In the filter's list.
    key: str  # Stored with each event, and part of the log's address.
    name: str
    game: str = ""  # For one that only one game has.
    runs_beside_scenes: bool = False  # As a battle does, within which there may be a fight.
    names_by_game: Mapping[str, str] = field(default_factory=dict, compare=False)

    def name_in(self, game: str) -> str:
        return self.names_by_game.get(game, self.name)


ROLLS = Topic(10, "rolls", "Rolls")
NOTES = Topic(20, "notes", "Notes")
JOURNAL = Topic(25, "journal", "Journal and game sessions")
AWARDS = Topic(30, "awards", "Awards and income")
GROWTH = Topic(40, "growth", "Growth")
GOODS = Topic(50, "goods", "Gear, coin and gifts")
HARM = Topic(60, "harm", "Harm and healing")
LIVES = Topic(90, "lives", "Household, deaths and heirs")
TIME = Topic(100, "time", "Time")
CREATION = Topic(110, "making", "Creation")
REQUESTS = Topic(120, "requests", "Requests and called rolls")
RULINGS = Topic(130, "rulings", "The Narrator’s rulings")
UNDONE = Topic(140, "mistakes", "Mistakes undone")
OTHER = Topic(150, "other", "Players and settings")
