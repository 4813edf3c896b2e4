"""Free text on a sheet."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import lock, record
from characters.models import Character

LONGEST = {"name": 80, "description": 10_000, "notes": 10_000}
A_SITTING = timedelta(minutes=30)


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
        _tell_the_player(character, field, by)


def _tell_the_player(character: Character, field: str, by: Seat) -> None:
    """Of the Narrator's writing, once a sitting: the text saves itself at every pause."""
    if character.player_id in (None, by.pk):
        return
    what = f"The {field} {'were' if field == 'notes' else 'was'} rewritten."
    lately = character.events.filter(seat=by, text=what, at__gt=timezone.now() - A_SITTING)
    if not lately.exists():
        record(by, "draft", what, subject=character, for_player=True, audience=Audience.PRIVATE)
