"""Plain knights and ladies for the rules' tests."""

from rules.pendragon.rulebook import shipped_rulebook
from rules.pendragon.sheet import Sheet

BOOK = shipped_rulebook()


def sheet(role="knight", religion="british-christian", passions=(), picks=(), **traits):
    sides = BOOK.sides
    left = {sides[it].pair: at if sides[it].sign > 0 else 20 - at for it, at in traits.items()}
    origin = BOOK.cultures["cymric"], BOOK.religions[religion], BOOK.regions["logres"]
    attributes = dict.fromkeys(BOOK.attributes, 12)
    return Sheet(
        BOOK, "Elad", BOOK.roles[role], *origin, attributes, left, {}, dict(passions), picks
    )
