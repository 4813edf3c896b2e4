"""Uploading pictures, and the room that they take."""

from typing import Any

from django import template
from django.template import Context

from campaigns.models import Seat
from campaigns.pictures import storage, uploads
from campaigns.templatetags.common import action

register = template.Library()


@register.simple_tag
def picture_usage(seat: Seat) -> storage.Usage:
    return storage.Usage.of(seat.campaign_id)


@register.simple_tag
def upload_limits() -> dict[str, Any]:
    return {
        "megabytes": uploads.MOST_MB,
        "megapixels": uploads.MOST_MEGAPIXELS,
        "too_large": uploads.too_large("{}"),
    }


@register.simple_block_tag(takes_context=True)
def upload(context: Context, content: str, name: str, *args: object, **attributes: Any) -> str:
    """An `action` that sends a picture.

    It is outside the queue of taps, and has an hour: upload.js gives up when nothing moves.
    """
    limits = upload_limits()
    attributes |= {
        "enctype": "multipart/form-data",
        "hx_sync": "this:drop",
        "hx_request": '{"timeout": 3600000}',
        "data_most_mb": limits["megabytes"],
        "data_too_large": limits["too_large"],
    }
    return action(context, content, name, *args, **attributes)
