"""What passes from a character who has died or retired to their heir."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from campaigns import ledger
from campaigns.actions import lock, one_action, separate_action
from campaigns.models import Request, Seat, State
from campaigns.problems import Refusal
from campaigns.services import requests
from campaigns.services.leaving import ENDS
from knights.events import Inherited
from knights.ledger import KnightLedger, money
from knights.models import Belonging, Knight, Manor
from knights.services import manors
from knights.services.family import heirs
from rules.names import fold
from rules.pendragon.lineage import inherited_glory

KIND = "knight-inheritance"
COPIED = ("kind", "name", "note", "quantity", "number", "counts_as", "age")


@dataclass(frozen=True)
class Inheritance:
    knight: Knight
    manors: list[Manor]
    goods: list[Belonging]  # A squire is nobody's property.

    @classmethod
    def of(cls, knight: Knight) -> "Inheritance":
        goods = Belonging.objects.filter(knight=knight).exclude(kind=Belonging.Kind.SQUIRE)
        return cls(knight, list(Manor.objects.filter(knight=knight)), list(goods))

    @property
    def is_due(self) -> bool:
        """Not from someone who has come back into play."""
        return self.knight.state in (*ENDS, State.ARCHIVED)

    @property
    def glory(self) -> int:
        return inherited_glory(self.knight.glory)

    @property
    def money(self) -> str:
        return money(self.knight.money)

    @property
    def has_property(self) -> bool:
        return bool(self.manors or self.goods or self.knight.money)


def on_approval(heir: Knight, by: Seat) -> None:
    """Its Glory came with the draft. The rest can be undone, which approval cannot."""
    if not heir.heir_of:
        return
    left = Inheritance.of(heir.heir_of)
    if left.is_due and left.has_property:
        with separate_action():
            _drop_doubles(heir, left, by)
            _pass_on(left, KnightLedger(heir, by))


@one_action()
def seek(knight: Knight, person: UUID, *, by: Seat) -> None:
    """For a relative who is in play already. The Narrator does it at once; a player asks."""
    lock(by, knight)
    heir = _heir_in_play(knight, person, by)
    if by.is_narrator:
        asked = knight.requests.filter(kind=KIND, answer=Request.Answer.WAITING)
        for each in asked:
            requests.withdraw(each, by=by)
        _inherit(knight, heir, by)
    else:
        _check(Inheritance.of(knight), heir)
        requests.ask(knight, KIND, f"{heir} inherits from {knight}", key=str(heir.pk), by=by)


def grant(request: Request, by: Seat) -> None:
    _inherit(Knight.objects.get(pk=request.subject_id), Knight.objects.get(pk=request.key), by)


def _heir_in_play(knight: Knight, pk: UUID, by: Seat) -> Knight:
    """One of their heirs by the sheet's id, or any relative by theirs on the tree."""
    kin = heirs.kin_for_heirs(knight, by)
    own = knight.heirs.filter(pk=pk).first()
    if own and own.is_known_to(by):
        return own
    if not (sheet := (chosen := heirs.find(knight, pk, kin, by).person).sheet):
        raise Refusal(f"{chosen} has no sheet yet.")
    return Knight.objects.get(pk=sheet.pk)


def _check(left: Inheritance, heir: Knight) -> None:
    if not left.is_due:
        raise Refusal(f"{left.knight} has not died or retired.")
    if not heir.in_play:
        raise Refusal(f"{heir} is not in play.")
    if not left.has_property and not _gains_glory(left, heir):
        raise Refusal(f"{left.knight} has nothing left for {heir} to inherit.")


def _gains_glory(left: Inheritance, heir: Knight) -> bool:
    """Glory is inherited once in a life."""
    return bool(left.glory and not heir.heir_of_id)


def _inherit(knight: Knight, heir: Knight, by: Seat) -> None:
    left, theirs = Inheritance.of(knight), KnightLedger(heir, by)
    _check(left, heir)
    if _gains_glory(left, heir):
        ledger.relies_on(knight, "glory", by=by)
        theirs.add("glory", left.glory)
        heir.heir_of = knight
    if not heir.emblem and knight.emblem:
        arms = {"arms": knight.arms, "arms_picture_id": knight.arms_picture_id}
        theirs.alter("Arms", "inherited", heir, **arms)
    _pass_on(left, theirs)


def _pass_on(left: Inheritance, theirs: KnightLedger) -> None:
    knight, heir, by = left.knight, theirs.knight, theirs.by
    old = KnightLedger(knight, by)
    ledger.relies_on(knight, "state", by=by)
    theirs.add("money", knight.money)
    old.add("money", -knight.money)
    manors.hand_over(left.manors, theirs)
    for row in left.goods:
        copy = Belonging(knight=heir, **{column: getattr(row, column) for column in COPIED})
        theirs.gain(row.name, copy, row.quantity)
        ledger.delete(row, by=by)
    # Each sentence names the other only if all who read it may know of them.
    if left.has_property or old.lines:
        to = heir if heir.is_known or not knight.is_open else "an heir"
        old.record(Inherited(), f"{knight}’s property passes to {to}.", for_player=False)
    source = knight if knight.is_known or not heir.is_open else "a relative"
    theirs.record(Inherited(is_heir=True), f"{heir} inherits from {source}.", for_player=False)


def _drop_doubles(heir: Knight, left: Inheritance, by: Seat) -> None:
    """Inherited arms and gear take the place of the same pieces of the starting equipment."""

    def alike(row: Belonging) -> tuple[str, str, int | None]:
        return row.kind, fold(row.name), row.number

    inherited = Counter[tuple[str, str, int | None]]()
    for row in left.goods:
        inherited[alike(row)] += row.quantity
    for row in Belonging.objects.filter(knight=heir).exclude(kind=Belonging.Kind.HORSE):
        if (kept := row.quantity - inherited[alike(row)]) > 0:
            ledger.put(row, "quantity", kept, by=by)
        else:
            ledger.delete(row, by=by)
