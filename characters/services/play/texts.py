"""Free text on a sheet."""

from campaigns.actions import lock, one_action
from campaigns.events import DraftChanged
from campaigns.forms import LONGEST_TEXT
from campaigns.live import edits
from campaigns.models import Audience, Seat
from campaigns.problems import Refusal
from campaigns.services import drafts
from campaigns.services.log import record
from characters.models import Character
from characters.services.builder.editing import MOST_LINES
from rules.sifrp.catalog.people import CONCEPT

LONGEST = {"name": 80, "description": LONGEST_TEXT, "notes": LONGEST_TEXT}
LONGEST_LINE = 500  # Of a concept, as in a file.


@one_action()
def write(character: Character, field: str, text: str, *, seen: str, by: Seat) -> None:
    """Notes are no part of what the Narrator approves, so they are never frozen."""
    lock(by, character)
    if field in CONCEPT:
        _write_concept(character, field, text, seen, by)
        return
    if field not in LONGEST:
        raise Refusal("The sheet has no such text.")
    if field == "name" or (field == "description" and not character.in_play):
        drafts.open_draft(character, by)
    drafts.rewrite(character, field, text, LONGEST[field], seen=seen, by=by)


def as_text(lines: list[str]) -> str:
    return "\n".join(lines)


def _write_concept(character: Character, part: str, text: str, seen: str, by: Seat) -> None:
    if not character.in_play:
        raise Refusal(f"{character} is not in play.")
    was = character.concept.get(part, [])
    lines = [" ".join(each.split()) for each in text.splitlines() if each.strip()]
    if len(lines) > max(MOST_LINES, len(was)):
        raise Refusal(f"Each part of a concept holds at most {MOST_LINES} lines.")
    if any(len(each) > LONGEST_LINE for each in lines):
        raise Refusal(f"A line of a concept can be at most {LONGEST_LINE} characters.")
    drafts.check_unchanged(as_text(was), seen=seen, new=as_text(lines))
    if lines == was:
        return
    character.concept[part] = lines
    character.version += 1
    character.save(update_fields=["concept", "version"])
    edits.announce(character)
    what = "The concept was rewritten."
    # The box saves itself at every pause, and the player need be told only once.
    is_told = character.events.values_list("text", flat=True).first() == what
    if character.player_id not in (None, by.pk) and not is_told:
        record(
            by, DraftChanged(), what, subject=character, for_player=True, audience=Audience.PRIVATE
        )
