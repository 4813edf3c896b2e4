"""The parts of a battle's page that show its characters and its siege pieces."""

from collections.abc import Mapping

from django import template

from battles.orders.page import Page
from battles.people.page import PeoplePage
from battles.siege import stock
from battles.siege.page import SiegePage
from rules.sifrp.rulebook import Rulebook

register = template.Library()


@register.simple_tag
def people_of(page: Page) -> PeoplePage:
    """Two parts of a page ask for it, and share what it has read."""
    found: PeoplePage = vars(page).setdefault("people", PeoplePage(page))
    return found


@register.simple_tag
def siege_of(page: Page) -> SiegePage:
    found: SiegePage = vars(page).setdefault("siege", SiegePage(page))
    return found


@register.filter
def cost_in_words(cost: Mapping[str, int], book: Rulebook) -> str:
    return stock.in_words(cost, book)
