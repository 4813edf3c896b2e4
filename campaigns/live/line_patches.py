"""A stream's messages as patches against its last few, since one line is much like another."""

from collections import defaultdict
from functools import lru_cache

from campaigns.live.patches import patch

KEPT = 24  # A round of a fight of eight. `static/log.js` keeps as many.
STALE = b"event: stale\n"


class Patcher:
    """For one stream. It holds the very messages that other streams do, and so takes no room."""

    def __init__(self) -> None:
        self.sent: defaultdict[bytes, tuple[bytes, ...]] = defaultdict(tuple)

    def shorten(self, message: bytes) -> bytes:
        if not message.startswith((b"id: ", STALE)):
            return message
        heading = STALE if message.startswith(STALE) else b""
        earlier = self.sent[heading]
        self.sent[heading] = (*earlier, message)[-KEPT:]
        return heading + _patched(earlier, message)


@lru_cache(maxsize=256)
def _patched(earlier: tuple[bytes, ...], message: bytes) -> bytes:
    """Worked out once for all who have been sent the same."""
    return f"data: {patch(''.join(map(_data, earlier)), _data(message))}\n\n".encode()


def _data(message: bytes) -> str:
    _, _, lines = message.decode().partition("\ndata: ")
    return lines.removesuffix("\n\n").replace("\ndata: ", "\n")
