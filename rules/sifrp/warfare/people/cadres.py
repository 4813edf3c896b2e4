"""A Cadre: ten veterans, who take the field as a unit of their own."""

from collections.abc import Collection

from rules.sifrp.character.sheet import Held, Sheet
from rules.sifrp.houses.estate import Unit
from rules.sifrp.rulebook import Rulebook
from rules.sifrp.warfare.damage import recover
from rules.sifrp.warfare.field import Field
from rules.sifrp.warfare.happenings import Happening, Played

RANKS = ("fighting", "athletics", "endurance")


def benefit(sheet: Sheet) -> Held | None:
    return next((held for held in sheet.qualities if held.quality.grants("cadre")), None)


def unit(book: Rulebook) -> Unit:
    ranks = {each: max(book.figure(f"cadre-{each}"), 1) for each in RANKS}
    return Unit(book.trainings["veteran"], (book.unit_types["infantry"],), ranks, False)


def rally(field: Field, cadres: Collection[str]) -> Played:
    """Each rallies if it is Routed, and then re-organizes."""
    happenings: list[Happening] = []
    for key in cadres:
        while field.units[key].is_on_the_field:
            field, step = recover(field, field.units[key])
            if not step:
                break
            happenings += step
    return Played(field, tuple(happenings))
