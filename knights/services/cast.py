"""NPCs, generated or made from a template or copied: hidden, and straight into play."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject, Visibility
from campaigns.problems import Refusal
from campaigns.services import cast
from dice.core.source import Dice, fair
from knights.models import Belonging, Knight
from knights.services.builder import ORIGINS
from knights.statistics import Numbers
from rules.pendragon.catalog import Archetype, Piece
from rules.pendragon.generator import new
from rules.pendragon.sheet import PAIR
from rules.pendragon.winter import bonus_points
from rules.store import pendragon

STATED = ("culture", "religion", "glory")
# Not their family, purse, wounds, checks or private notes.
COPIED = (
    *STATED,
    *("role", "gender", "homeland", "features", "description", "picks", "age", "bonus_spent"),
    *("portrait_id", "arms_picture_id", "arms"),
)
SEEDS = 2**32
FAMILY = (Belonging.Kind.SPOUSE, Belonging.Kind.CHILD)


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
    return _enter(name, done.archetype, fields, kit, Numbers.of(sheet), by)


@one_action()
def create_from_template(template_slug: str, name: str, count: int, *, by: Seat) -> list[Knight]:
    """With no name, they take the template's."""
    lock(by)
    book = pendragon(by.campaign)
    if not (template := book.templates.get(template_slug)):
        raise Refusal("That template is not in the catalog.")
    fields = {field: getattr(template, field) for field in STATED}
    fields["bonus_spent"] = bonus_points(template.glory, spent=0)
    traits = dict.fromkeys(book.traits, PAIR // 2) | template.traits
    numbers = Numbers(template.attributes, traits, template.skills, template.passions)
    kit = [piece.model_dump() for piece in template.kit]
    names = cast.names_for(name or template.name, count, by)
    return [_enter(each, template, fields, kit, numbers, by) for each in names]


@one_action()
def copy(subject: Subject, name: str, count: int, *, by: Seat) -> list[Knight]:
    lock(by)
    original = Knight.objects.get(pk=subject.pk)
    fields = {field: getattr(original, field) for field in COPIED}
    kit = list(original.belongings.exclude(kind__in=FAMILY).values(*Piece.model_fields))
    names = cast.names_for(name or cast.name_of_copies(original), count, by)
    numbers = Numbers.of(original.sheet(pendragon(by.campaign)))
    return [_enter(each, original, fields, kit, numbers, by) for each in names]


def _enter(
    name: str,
    made_from: object,
    fields: dict[str, Any],
    kit: Sequence[Mapping[str, Any]],
    numbers: Numbers,
    by: Seat,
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
    cast.announce(knight, made_from, by)
    return knight
