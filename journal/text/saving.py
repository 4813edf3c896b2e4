from campaigns.models import Seat
from journal.models import Part


def save_text(part: Part, text: str, version: int, *, by: Seat) -> None:
    """`version` is the one that the writer started from."""
    part.text, part.version = text, part.version + 1
    part.save(update_fields=["text", "version"])
