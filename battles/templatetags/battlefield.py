"""The field, for the templates of a battle's pages."""

from collections.abc import Iterable

from django import template

from battles.grid import forms
from battles.grid.deploying import preview
from battles.grid.drawing import picture
from battles.models import Battle
from battles.orders.page import Lit, Page
from campaigns.models import Seat
from rules.sifrp.catalog.battlefield import Terrain
from rules.store import rulebook

register = template.Library()


@register.simple_tag
def picture_of(page: Page, lit: Lit) -> picture.Picture:
    return picture.Picture(page, lit)


@register.simple_tag
def still_picture(battle: Battle, seat: Seat) -> picture.Picture:
    return picture.Picture(preview(battle, seat, rulebook(seat.campaign)), Lit())


@register.filter
def patterns(kinds: Iterable[Terrain]) -> list[tuple[str, bool]]:
    return picture.patterns(kinds)


@register.simple_tag
def unit_form(page: Page, lit: Lit) -> forms.UnitForm | None:
    unit = page.field.units.get(lit.chosen[0]) if lit.chosen else None
    return forms.UnitForm(field=page.field, unit=unit) if unit else None
