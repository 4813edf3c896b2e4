"""Who treats a wound, and their roll."""

from dataclasses import dataclass

from campaigns.actions import lock
from campaigns.models import Audience, Event, Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from dice.core.d20 import D20, Grade
from dice.core.source import Dice
from dice.core.tests import Line
from dice.core.typed import are_real
from dice.records import D20Record
from knights.events import HealerRolled
from knights.models import Knight
from knights.services import privacy
from rules.pendragon import healing, rolling, stats
from rules.store import pendragon


@dataclass(frozen=True)
class Healer:
    """A character, or someone with no sheet whose `skill` the Narrator gives."""

    knight: Knight | None = None
    skill: int = 0
    modifier: int = 0
    is_dirty: bool = False

    def __str__(self) -> str:
        """As the players may read it."""
        return self.knight.name if self.knight and self.knight.is_known else "A healer"

    def test(self, key: str, by: Seat) -> D20:
        """Refuses someone who cannot roll it."""
        book = pendragon(by.campaign)
        if self.knight:
            test = self._from_the_sheet(self.knight, key, by)
        else:
            name = stats.name_of(key, book)
            test = D20(name, self.skill, (Line(str(self.skill), name),))
        test = test.plus(self.modifier, "modifier")
        return healing.in_conditions(test, book, is_dirty=self.is_dirty)

    def roll(self, key: str, patient: Knight, by: Seat, dice: Dice) -> tuple[Grade, Event]:
        """It is logged apart from what it does, since either of the two may be hidden."""
        rolled = self.test(key, by).roll(dice)
        told = f"{self} treats {patient if patient.is_known else 'someone'}."
        payload = HealerRolled(
            real_dice=are_real(dice), stat=key, roll=D20Record.of(rolled), told=told
        )
        test = rolled.test
        return rolled.grade, record(
            by,
            payload,
            f"{test.name} {test.value}: rolled {rolled.face}. {rolled.grade}. {told}",
            subject=self.knight,
            for_player=True,
            target=patient if patient.is_known else None,
            audience=Audience.PUBLIC if patient.is_known else Audience.SECRET,
        )

    def _from_the_sheet(self, knight: Knight, key: str, by: Seat) -> D20:
        lock(by, knight)
        if not knight.in_play:
            raise Refusal(f"{knight} is not in play.")
        sheet = knight.sheet(pendragon(by.campaign))
        stat = stats.find(sheet, key)
        rolling.check_can_roll(sheet, stat, [each.left for each in knight.wounds.all()])
        known = privacy.as_known(knight, sheet)
        return privacy.without_reasons(rolling.prepare(sheet, stat), rolling.prepare(known, stat))
