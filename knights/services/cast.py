"""Quick foes, made from a template or copied: hidden, and straight into play."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from campaigns.actions import lock, one_action
from campaigns.models import Seat, State, Subject
from campaigns.problems import Refusal
from campaigns.services import cast
from knights.models import Belonging, Knight
from knights.services import year
from rules.pendragon.catalog import Piece
from rules.pendragon.sheet import PAIR
from rules.pendragon.winter import bonus_points
from rules.store import pendragon

STATED = ("culture", "religion", "glory", "attributes", "traits", "skills", "passions")
# Not their family, purse, wounds, checks or private notes.
COPIED = (
    *STATED,
    *("role", "gender", "homeland", "features", "description", "picks", "age", "directed_traits"),
)
FAMILY = (Belonging.Kind.SPOUSE, Belonging.Kind.CHILD)


@one_action()
def create_from_template(template_slug: str, name: str, count: int, *, by: Seat) -> list[Knight]:
    """With no name, they take the template's."""
    lock(by)
    book = pendragon(by.campaign)
    if not (template := book.templates.get(template_slug)):
        raise Refusal("There is no such template.")
    fields = {field: getattr(template, field) for field in STATED}
    fields["traits"] = dict.fromkeys(book.traits, PAIR // 2) | template.traits
    kit = [piece.model_dump() for piece in template.kit]
    names = cast.names_for(name or template.name, count, by)
    spent = bonus_points(template.glory, spent=0)
    return [_enter(each, template, fields, kit, spent, by) for each in names]


@one_action()
def copy(subject: Subject, name: str, count: int, *, by: Seat) -> list[Knight]:
    lock(by)
    original = Knight.objects.get(pk=subject.pk)
    fields = {field: getattr(original, field) for field in COPIED}
    kit = list(original.belongings.exclude(kind__in=FAMILY).values(*Piece.model_fields))
    names = cast.names_for(name or cast.name_of_copies(original), count, by)
    spent = year.bonus_spent([original])[original.pk]
    return [_enter(each, original, fields, kit, spent, by) for each in names]


def _enter(
    name: str,
    made_from: object,
    fields: dict[str, Any],
    kit: Sequence[Mapping[str, Any]],
    bonus_spent: int,
    by: Seat,
) -> Knight:
    knight = Knight.objects.create(
        campaign=by.campaign,
        kind="knight",
        name=name,
        state=State.APPROVED,
        is_hidden=True,
        **deepcopy(fields),
    )
    Belonging.objects.bulk_create(Belonging(knight=knight, **piece) for piece in kit)
    cast.announce(knight, made_from, by, bonus_spent=bonus_spent)
    return knight
