"""Tags for requests and waivers."""

from django import template
from django.http import HttpRequest

from campaigns import retry
from campaigns.models import Request, Seat

register = template.Library()


@register.filter
def reply_for(asked: Request, seat: Seat) -> str:
    return asked.reply if asked.reply_is_for(seat) else ""


@register.filter
def note_for(asked: Request, seat: Seat) -> str:
    return asked.note if asked.note_is_for(seat) else ""


@register.filter
def refused_change(request: HttpRequest, subject_id: object) -> str:
    return retry.seal(request, subject_id) if request.method == "POST" else ""
