"""NPCs, generated or made from a foe or copied: hidden, and straight into play."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict
from typing import Any

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.services import cast
from dice.core.source import Dice, fair
from knights.models import Belonging, Knight
from knights.services.creation.builder import ORIGINS
from knights.statistics import Numbers
from rules.pendragon import foes
from rules.pendragon.catalog import Archetype, Foe, Piece
from rules.pendragon.generator import new
from rules.pendragon.winter.phase import bonus_points
from rules.store import pendragon

STATED = ("culture", "religion", "glory")
# Not their family, purse, wounds, checks or private notes.
COPIED = (
    *STATED,
    *("role", "gender", "homeland", "features", "description", "picks", "age", "bonus_spent"),
    *("portrait_id", "arms_picture_id", "arms", "as_foe"),
)
SEEDS = 2**32


@one_action()
def create_npc(
    name: str, wishes: new.Wishes, archetype: Archetype | None, *, by: Seat, dice: Dice = fair
) -> Knight:
    """As legal as a player's new character. Its dice are the Narrator's, and are not logged."""
    lock(by)
    done = new.npc(new.blank(pendragon(by.campaign), name, wishes), dice, dice(SEEDS), archetype)
    sheet = done.draft.sheet
    fields = {part: getattr(sheet, part).slug for part in ORIGINS} | {
        "glory": sheet.glory,
        "bonus_spent": bonus_points(sheet.glory, spent=0),
        "picks": list(sheet.picks),
        "features": list(done.draft.features),
    }
    kit = [piece.model_dump() for piece in sheet.role.kit]
    return _announced(_create(name, fields, kit, Numbers.of(sheet), by), done.archetype, by)


@one_action()
def create_from_template(slug: str, name: str, count: int, *, by: Seat) -> list[Knight]:
    """From one of the catalog's foes, whose name they take if they are given none."""
    lock(by)
    book = pendragon(by.campaign)
    foe = foes.find(slug, book)
    names = cast.names_for(name or foe.name, count, by)
    return [_announced(_of_foe(foe, each, by), foe, by) for each in names]


def create_unlisted(slug: str, name: str, *, by: Seat, **fields: Any) -> Knight:
    """One of a crowd, in no list and with no line in the log. The caller holds the lock."""
    foe = foes.find(slug, pendragon(by.campaign))
    knight = _of_foe(foe, name, by, is_unlisted=True, **fields)
    cast.make_undoable(knight, by)
    return knight


@one_action()
def copy(subject: Subject, name: str, count: int, *, by: Seat) -> list[Knight]:
    lock(by)
    original = Knight.objects.get(pk=subject.pk)
    fields = {field: getattr(original, field) for field in COPIED}
    kit = list(original.belongings.values(*Piece.model_fields))
    names = cast.names_for(name or cast.name_of_copies(original), count, by)
    numbers = Numbers.of(original.sheet(pendragon(by.campaign)))
    return [_announced(_create(each, fields, kit, numbers, by), original, by) for each in names]


def _of_foe(foe: Foe, name: str, by: Seat, **more: Any) -> Knight:
    book = pendragon(by.campaign)
    sheet = foes.sheet_of(foe, book)
    fields = {field: getattr(foe, field) for field in STATED} | {
        "bonus_spent": bonus_points(foe.glory, spent=0),
        "as_foe": asdict(foes.as_foe(foe)),
    }
    kit = [piece.model_dump() for piece in foes.kit_of(foe, book)]
    return _create(name, fields | more, kit, Numbers.of(sheet), by)


def _create(
    name: str, fields: dict[str, Any], kit: Sequence[Mapping[str, Any]], numbers: Numbers, by: Seat
) -> Knight:
    knight = Knight.objects.create(
        campaign=by.campaign,
        kind="knight",
        name=name,
        state=State.APPROVED,
        visibility=Visibility.HIDDEN,
        **deepcopy(fields),
    )
    Belonging.objects.bulk_create(Belonging(knight=knight, **piece) for piece in kit)
    numbers.give_to(knight)
    return knight


def _announced(knight: Knight, made_from: object, by: Seat) -> Knight:
    cast.announce(knight, made_from, by)
    return knight
