"""Banners whose words the stream works out, since most events of a fight or a battle leave them be.

Such a banner has a tag with a value, as `battle=…`. A page fetches again if it hears of another.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence

from campaigns.models import Seat

# By name: all that the banner's template passes to `{% banner_tag %}`, or nothing without a banner.
BANNER_VALUES: dict[str, Callable[[Seat], Sequence[object]]] = {}


def banner_tag(name: str, *values: object) -> str:
    return f"{name}={zlib.crc32(repr([str(each) for each in values]).encode()):x}"


def tags_now(seat: Seat, names: Iterable[str]) -> set[str]:
    seat = Seat.objects.select_related("campaign").get(pk=seat.pk)  # House rules may have changed.
    return {banner_tag(name, *BANNER_VALUES[name](seat)) for name in names}
