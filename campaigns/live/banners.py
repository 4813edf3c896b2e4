"""Banners whose words the stream works out, since most events of a fight or a battle leave them be.

Such a banner has a tag with a value, as `battle=…`. A page fetches again if it hears of another.
"""

import asyncio
import zlib
from collections.abc import Callable, Iterable, Sequence
from uuid import UUID

from campaigns.live.hub import in_database
from campaigns.models import Seat

# By name: all that the banner's template passes to `{% banner_tag %}`, or nothing without a banner.
BANNER_VALUES: dict[str, Callable[[Seat], Sequence[object]]] = {}

_not_begun: dict[tuple[UUID, frozenset[str]], asyncio.Task[set[str]]] = {}
_one_at_a_time = asyncio.Lock()  # So that a crowd of streams takes one connection.


def banner_tag(name: str, *values: object) -> str:
    return f"{name}={zlib.crc32(repr([str(each) for each in values]).encode()):x}"


def tags_now(seat: Seat, names: Iterable[str]) -> set[str]:
    seat = Seat.objects.select_related("campaign").get(pk=seat.pk)  # House rules may have changed.
    return {banner_tag(name, *BANNER_VALUES[name](seat)) for name in names}


async def shared_tags(seat: Seat, names: Iterable[str]) -> set[str]:
    """One reading serves all of a seat's pages that asked before it began."""
    key = seat.pk, frozenset(names)

    async def read() -> set[str]:
        async with _one_at_a_time:
            del _not_begun[key]
            return await in_database(lambda: tags_now(seat, key[1]))

    if key not in _not_begun:
        _not_begun[key] = asyncio.create_task(read())
    return await asyncio.shield(_not_begun[key])
