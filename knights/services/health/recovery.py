"""Changing the wounds of one patient, and what follows when they close."""

from collections.abc import Iterable
from uuid import UUID

from campaigns.ledger import relies_on, relies_on_all
from campaigns.models import Event, Seat
from campaigns.problems import Refusal
from dice.core.source import Dice
from knights.events import Treated
from knights.ledger import KnightLedger
from knights.models import Knight, Wound
from knights.services import throws
from knights.services.health import harm as blows
from rules.pendragon import harm, healing
from rules.pendragon.derived import derive
from rules.pendragon.table_rolls import TableRoll


class Recovery:
    def __init__(self, knight: Knight, by: Seat) -> None:
        """Takes the lock."""
        self.knight, self.ledger = knight, KnightLedger.in_play(knight, by)
        self.wounds = list(knight.wounds.all())
        self.had_mortal_wound = any(each.is_mortal for each in self.wounds)

    @property
    def hit_points(self) -> int:
        return harm.hit_points_left(derive(self.ledger.sheet), [each.left for each in self.wounds])

    def wound(self, pk: UUID) -> Wound:
        if found := next((each for each in self.wounds if each.pk == pk), None):
            return found
        raise Refusal(f"{self.knight} no longer has that wound.")

    def check_needs_chirurgery(self) -> None:
        if not self.knight.needs_chirurgery:
            raise Refusal(f"{self.knight} does not need Chirurgery.")
        relies_on(self.knight, "needs_chirurgery", by=self.ledger.by)

    def mend(self, wound: Wound, left: int, *, ends_first_aid: bool = False) -> None:
        if left < wound.left:
            self.ledger.alter("Passing out", "is over", self.knight, has_passed_out=False)
        if not left:
            self.ledger.lose(str(wound), wound)
            self.wounds = [each for each in self.wounds if each is not wound]
            return
        shown = f"has {left} left to heal"
        can_be_aided = wound.can_be_aided and not ends_first_aid
        self.ledger.alter(str(wound), shown, wound, left=left, can_be_aided=can_be_aided)

    def worsen(self, damage: int, cause: str) -> None:
        """It is no open wound, so First Aid cannot heal it."""
        if damage:
            wound = Wound(knight=self.knight, dealt=damage, left=damage, cause=cause)
            wound.can_be_aided = False
            self.ledger.gain(str(wound), wound)
            self.wounds.append(wound)

    def end_chirurgery(self) -> None:
        ended = {"needs_chirurgery": False, "chirurgery_roll": "", "weeks_tended": 0}
        self.ledger.alter("Chirurgery", "no longer needed", self.knight, **ended)

    def record(
        self, text: str, rolls: Iterable[TableRoll], dice: Dice, *, for_player: bool = True
    ) -> Event:
        said, rolls = [text], list(rolls)
        if self.had_mortal_wound and self.hit_points > 0:
            rolls += self._survive(dice)
            said.append(f"{self.knight} survives the Mortal Wound.")
        if self.knight.needs_chirurgery and not self.wounds:
            self.end_chirurgery()
        said.append(blows.health(self.ledger))
        payload = Treated(rolls=throws.logged(rolls))
        return self.ledger.record(payload, " ".join(said), for_player=for_player)

    def _survive(self, dice: Dice) -> list[TableRoll]:
        relies_on_all(((each, "left") for each in self.wounds), by=self.ledger.by)
        rolls = healing.mortal_losses(self.ledger.sheet, dice)
        for key in filter(None, (each.moves for each in rolls)):
            self.ledger.shift(key, -1)
        for wound in self.wounds:
            self.ledger.alter(str(wound), "is no longer mortal", wound, is_mortal=False)
        # Less SIZ or CON is fewer Hit Points, which must not take back the life just saved.
        for wound in list(self.wounds):
            if (short := 1 - self.hit_points) > 0:
                self.mend(wound, max(wound.left - short, 0))
        return rolls
