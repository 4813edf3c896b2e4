"""The parts of a battle's page that come before and after its rounds."""

from typing import Any

from django import template

from battles.ending import pages
from battles.orders.page import Page
from battles.setup.pages import Setup

register = template.Library()


@register.simple_tag
def setup_of(page: Page) -> Setup:
    return Setup(page.battle, page.seat, page.book)


@register.simple_tag
def outcome_of(page: Page) -> dict[str, Any]:
    return pages.ending(page)
