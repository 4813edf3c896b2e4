"""Free text on a sheet."""

from django.db import transaction

from campaigns.forms import LONGEST_TEXT
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import lock
from characters.models import Character

LONGEST = {"name": 80, "description": LONGEST_TEXT, "notes": LONGEST_TEXT}


@transaction.atomic
def write(character: Character, field: str, text: str, *, seen: str, by: Seat) -> None:
    """Notes are no part of what the Narrator approves, so they are never frozen."""
    lock(by, character)
    if field not in LONGEST:
        raise Refusal("The sheet has no such text.")
    if field == "name" or (field == "description" and not character.in_play):
        drafts.open_draft(character, by)
    drafts.rewrite(character, field, text, LONGEST[field], seen=seen, by=by)
