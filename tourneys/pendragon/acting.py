"""The button with which one seat rides or strikes, and the chances that it may know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from campaigns.models import Event, Seat
from dice.core.d20 import D20, Grade
from knights.melee_events import BlowsExchanged
from knights.services import melee
from rules.pendragon.combat import hits, real_dice
from rules.pendragon.combat.modifiers import d20_of
from rules.pendragon.combat.odds import odds
from rules.pendragon.jousts.odds import unhorses
from rules.pendragon.jousts.passes import Way
from tourneys.models import Meeting
from tourneys.pendragon.meetings import declared
from tourneys.pendragon.riders import Rider

VERBS = {Way.PASS: "Ride", Way.CHARGE: "Charge", Way.ON_FOOT: "Strike", Way.MOUNTED: "Strike"}


@dataclass
class Acting:
    way: Way
    side: int
    rider: Rider
    foe: Rider
    seat: Seat

    def __post_init__(self) -> None:
        foe = self.foe
        if self.knows_foe and not foe.knight.is_run_by(self.seat):
            foe = replace(foe, fighter=melee.as_known(foe.knight, foe.fighter))
        self.mine, self.theirs = declared(self.way, [self.rider, foe])

    @property
    def verb(self) -> str:
        return VERBS[self.way]

    @property
    def knows_foe(self) -> bool:
        return self.foe.is_seen_by(self.seat)

    @cached_property
    def test(self) -> D20:
        return d20_of(self.mine, self.theirs)

    @property
    def damage(self) -> str:
        return str(hits.damage_of(self.mine, self.theirs if self.knows_foe else None)[0])

    @property
    def chances(self) -> list[tuple[str, Fraction, str]]:
        """Each with its tone. Against a foe whose numbers are secret, of the knight's own die."""
        if not self.knows_foe:
            tones = {Grade.CRITICAL: "good", Grade.SUCCESS: "good"}
            return [(str(g), p, tones.get(g, "bad")) for g, p in self.test.chances().items()]
        chance = odds(self.mine, self.theirs)
        found = [("Hit", chance.hits, "good"), ("Be hit", chance.is_hit, "bad")]
        if self.way == Way.PASS:
            found.insert(1, ("Unhorse", unhorses(self.mine, self.theirs), "good"))
            found.append(("Fall", unhorses(self.theirs, self.mine), "bad"))
        return found

    @property
    def may_reroll(self) -> bool:
        return hits.may_reroll(self.mine)

    @property
    def faces_wanted(self) -> str:
        return f"For {self.rider}. {real_dice.faces_wanted(self.mine, [self.theirs])}"


def acting_in(meeting: Meeting, way: Way, pair: Sequence[Rider], seat: Seat) -> Acting | None:
    """The Narrator can always act: for a player's knight who is awaited, or else for the first."""
    sides = [side for side in meeting.awaited if pair[side].knight.is_run_by(seat)]
    if not (sides or seat.is_narrator):
        return None
    side = next(iter(sides), 0)
    return Acting(way, side, pair[side], pair[1 - side], seat)


def told(meetings: Iterable[Meeting], seat: Seat) -> dict[Meeting, list[Event]]:
    """The log's lines with their dice, as far as this seat may read them."""
    by_line = {line: each for each in meetings for line in each.lines}
    found: dict[Meeting, list[Event]] = {each: [] for each in by_line.values()}
    events = Event.objects.seen_by(seat).filter(pk__in=by_line, kind=BlowsExchanged.kind)
    for event in events.order_by("number"):
        found[by_line[str(event.pk)]].append(event)
    return found
