"""A part of a concept, as the text of its box."""

from django import template

from characters.services.play.texts import as_text

register = template.Library()
register.filter("as_text", as_text)
