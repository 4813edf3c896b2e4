"""Drawn arms in a file. A house's and a knight's are alike."""

from typing import Any

from rules import heraldry
from rules.files.documents import Unreadable
from rules.files.reader import Reader
from rules.files.shapes import Named, Number, Record


class _Arms(Record):
    def read(self, reader: Reader, value: Any, where: str) -> dict[str, Any] | None:
        """With every part, since a file may leave out the usual ones."""
        if not (given := super().read(reader, value, where)):
            return None
        arms = heraldry.Arms(**given)
        if arms.number not in heraldry.NUMBERS:
            raise Unreadable(f'"number" in {where} must be 1 or 3, not {arms.number}.')
        return vars(arms)


_TINCTURE = Named("tincture", tuple(heraldry.TINCTURES))
ARMS = _Arms(
    division=Named("division", tuple(heraldry.DIVISIONS)),
    field=_TINCTURE,
    second=_TINCTURE,
    charge=Named("charge", tuple(heraldry.CHARGES)),
    tincture=_TINCTURE,
    number=Number(max(heraldry.NUMBERS), 1),
)
