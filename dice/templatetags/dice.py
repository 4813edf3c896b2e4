"""Drawing dice and chances."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from django import template
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from dice.core.outcomes import DIFFICULTIES
from dice.core.pools import Die
from dice.core.typed import dice_in, wanted_for, wanted_for_each
from dice.records import face_in_words

# Hebrew, Arabic and their neighbours.
LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{LETTERS}]+(?:(?:[ ’-]|&#x27;)+[{LETTERS}]+)*")

register = template.Library()
register.filter("faces_wanted", wanted_for)
register.filter("faces_wanted_for_each", wanted_for_each)
register.filter("dice_in", dice_in)


@register.filter
def isolated(sentence: str) -> SafeString:
    """A name written from right to left would otherwise pull the numbers after it into itself."""
    return SafeString(RIGHT_TO_LEFT.sub(r"<bdi>\g<0></bdi>", escape(sentence)))


@register.filter
def isolated_text(sentence: str) -> str:
    """The same for an attribute, which cannot hold a tag."""
    return RIGHT_TO_LEFT.sub("\u2068\\g<0>\u2069", sentence)


@register.simple_tag
def difficulties() -> Mapping[int, str]:
    return DIFFICULTIES


@register.filter
def percent(chance: Fraction) -> str:
    """Never rounds to a certainty."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}".replace(".0%", "%")


@register.filter
def exact_percent(chance: Fraction) -> str:
    """For d20s: the chances of two are in four-hundredths, which two places hold exactly."""
    return f"{float(chance * 100):g}%"


@register.simple_tag
def bar(share: Fraction | float, tone: str = "") -> SafeString:
    # Sized by attribute: the content security policy forbids inline styles.
    return format_html(
        '<svg class="bar {}" aria-hidden="true"><rect width="100%" height="100%"/>'
        '<rect class="fill" width="{}%" height="100%"/></svg>',
        tone,
        f"{min(float(share), 1) * 100:.2f}",
    )


@register.simple_tag
def faces(dice: Iterable[Die]) -> SafeString:
    return format_html_join("", "{}", ((face(die),) for die in dice))


def face(die: Die) -> SafeString:
    if die.sides == 6:
        drawing = format_html('<use href="#die-{}"/>', die.face)
    else:
        drawing = format_html('<use href="#die-other"/><text x="16" y="21">{}</text>', die.face)
    if die.first:
        drawing += format_html(
            '<circle class="was" cx="28" cy="3" r="8"/><text class="was" x="28" y="8.5">{}</text>',
            die.first,
        )
    return format_html(
        '<svg class="die {0}" viewBox="0 0 32 32" role="img" aria-label="{1}">{2}</svg>',
        "kept" if die.kept else "dropped",
        face_in_words(die),
        drawing,
    )
