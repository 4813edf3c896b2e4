"""Free text on a sheet."""

from django.db import transaction

from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import lock
from characters.models import Character

LONGEST = {"name": 80, "description": 10_000, "notes": 10_000}


@transaction.atomic
def write(character: Character, field: str, text: str, *, seen: str, by: Seat) -> None:
    """Notes are no part of what the Narrator approves, so they are never frozen."""
    lock(by, character)
    if field not in LONGEST:
        raise Refusal("The sheet has no such text.")
    if field == "name" or (field == "description" and not character.in_play):
        drafts.open_draft(character, by)
    if field == "name" and not (text := " ".join(text.split())):
        raise Refusal("A character needs a name.")
    if len(text) > LONGEST[field]:
        raise Refusal(f"The {field} can be at most {LONGEST[field]:,} characters.")
    drafts.check_unchanged(getattr(character, field), seen=seen, new=text)
    if text != getattr(character, field):
        setattr(character, field, text)
        character.version += field != "notes"
        character.save()
        drafts.tell_of_rewriting(character, field, by)
