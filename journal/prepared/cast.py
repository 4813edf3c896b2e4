"""Who is in a prepared scene, as things stand today."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns import kinds
from campaigns.models import Seat, State, Subject
from campaigns.models.subjects import PARTY, for_a_list
from campaigns.text import by_name
from journal.models import PreparedScene
from scenes.models import Side
from scenes.services.setup.opening import MOST_PARTICIPANTS
from scenes.services.setup.side_setup import named_sides

NOT_IN_PLAY: dict[str, str] = {
    State.DRAFT: "is open in the builder",
    State.SUBMITTED: "is awaiting approval",
    State.ABANDONED: "was removed",
    State.RETIRED: "is retired",
    State.DEAD: "is dead",
    State.ARCHIVED: "is archived",
}


def people(seat: Seat) -> QuerySet[Subject]:
    kind = kinds.CASTS[seat.campaign.game].kind
    return for_a_list(Subject.objects.filter(campaign=seat.campaign_id, kind=kind))


def party_of(seat: Seat) -> list[Subject]:
    return by_name(people(seat).filter(PARTY, state=State.APPROVED))


@dataclass(frozen=True)
class Cast:
    prepared: PreparedScene
    colours: dict[Subject, str]  # Each one's side. The party comes first.
    left_out: list[str]  # Who, and why.

    @classmethod
    def of(cls, prepared: PreparedScene, party: Iterable[Subject]) -> "Cast":
        """Someone who is chosen by name is on that side, and not on the party's."""
        chosen = {each.subject: each.side for each in prepared.cast.all()}
        colours = dict.fromkeys(party if prepared.party_side else (), prepared.party_side)
        colours |= {each: chosen[each] for each in by_name(chosen) if each.in_play}
        gone = (each for each in by_name(chosen) if not each.in_play)
        return cls(prepared, colours, [f"{each} {NOT_IN_PLAY[each.state]}" for each in gone])

    @property
    def sides(self) -> list[tuple[Side, list[Subject]]]:
        every = named_sides(self.prepared.side_names, self.prepared.shows_sides)
        return [
            (side, members)
            for colour, side in every.items()
            if (members := [each for each, on in self.colours.items() if on == colour])
        ]

    @property
    def names(self) -> list[str]:
        """For a list, where the party is one name."""
        has_party = bool(self.prepared.party_side)
        others = (each.name for each in self.colours if not (has_party and each.is_in_party))
        return [*["The party"] * has_party, *others]

    @property
    def needs(self) -> str:
        """What it lacks to start. A duel within the party has its characters chosen by name."""
        if not self.prepared.has_turns:
            return ""
        if len(self.colours) < 2:
            return "at least two characters"
        is_named = any(each.subject in self.colours for each in self.prepared.cast.all())
        return "" if is_named else "an opponent for the party"

    @property
    def too_many(self) -> int:
        """The party may have grown since the scene was saved."""
        return max(len(self.colours) - MOST_PARTICIPANTS, 0) if self.prepared.has_turns else 0
