"""Free text on a sheet."""

from django.db import transaction

from campaigns.models import Seat, State
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import lock
from characters.models import Character

LONGEST = {"name": 80, "description": 10_000}


@transaction.atomic
def write(character: Character, field: str, text: str, *, seen: str, by: Seat) -> None:
    lock(by, character)
    if character.state != State.APPROVED or field == "name":
        drafts.open_draft(character, by)
    if field not in LONGEST:
        raise Refusal("The sheet has no such text.")
    if field == "name" and not (text := " ".join(text.split())):
        raise Refusal("A character needs a name.")
    if len(text) > LONGEST[field]:
        raise Refusal(f"The {field} can be at most {LONGEST[field]:,} characters.")
    drafts.check_unchanged(getattr(character, field), seen=seen, new=text)
    if text != getattr(character, field):
        setattr(character, field, text)
        drafts.save_draft(character, f"The {field} was rewritten.", by)
