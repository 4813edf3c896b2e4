"""The sizes of tourney, and their usual events."""

from campaigns.words import counted
from rules.entries import Entry

JOUST, MELEE = "lance-joust", "team-melee"
FRIENDLY = "friendly"
MOST_GLORY = 10_000  # In one of a tourney's awards.


class TourneySize(Entry):
    champion: int = 0  # Glory, as are the next two.
    sponsor: int = 0
    entrant: int = 0
    usual_field: int  # How many entrants an event is usually filled to.
    share: dict[str, int]  # Of the generated knights, by the foe that they are made from.

    @property
    def sentences(self) -> list[str]:
        glory = f"champion {self.champion}, sponsor {self.sponsor}, each entrant {self.entrant}"
        return [f"A size of tourney. Glory: {glory}."]


class UsualEvent(Entry):
    usual_field: int = 64  # At most, whatever the tourney's size.
    lances: int = 0  # These four are the joust's.
    tie_breaks_lances: bool = False
    fumbler_falls: bool = False
    any_hit_unhorses: bool = False
    rounds: int = 0  # The melee's.

    @property
    def sentences(self) -> list[str]:
        said = {
            f"Each has {counted(self.lances, 'lance')}, and then they fight on foot.": self.lances,
            "A tie breaks both lances.": self.tie_breaks_lances,
            "A knight who fumbles falls.": self.fumbler_falls,
            "Any hit unhorses.": self.any_hit_unhorses,
            f"It lasts {counted(self.rounds, 'round')}.": self.rounds,
        }
        return [text for text, is_so in said.items() if is_so]
