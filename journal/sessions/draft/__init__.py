"""The first draft of a recap, from the session's public events that were not undone."""

from collections.abc import Iterator

from campaigns.models import Seat
from journal.models import GameSession
from journal.sessions.draft import families, fights, goods, houses, people, set_pieces, story
from journal.sessions.draft.names import Names
from journal.sessions.draft.played import Line, Played, sentence
from scenes.events import SCENES

MOST_LINES = 6  # Under one heading.
LONGEST_LINE = 400
# The weightiest first, since the Campaign page shows only the first lines.
SECTIONS = {
    "Deaths and departures": people.departures,
    SCENES.name: fights.scenes,
    "Battles and tourneys": set_pieces.battles_and_tourneys,
    "Family news": families.news,
    "Events": story.events,
    "The house": houses.affairs,
    "Glory": people.glory,
    "New characters": people.arrivals,
    "Revealed": story.reveals,
    "Winters and heirs": story.winters,
    "Purchases and gains": goods.gains,
}


def draft_recap(session: GameSession, seat: Seat) -> str:
    """Markdown. It is empty if nothing of note happened."""
    played, names = Played(session, seat.campaign), Names(seat.campaign_id)
    blocks, renamed = [], {SCENES.name: SCENES.name_in(seat.campaign.game)}
    for heading, section in SECTIONS.items():
        if lines := list(section(played)):
            items = "".join(f"- {each}\n" for each in _written(lines, names))
            blocks.append(f"## {renamed.get(heading, heading)}\n\n{items}")
    return "\n".join(blocks).strip()


def _written(lines: list[Line], names: Names) -> Iterator[str]:
    """The weightiest, and of those the latest, in the order in which they happened."""
    places = sorted(range(len(lines)), key=lambda at: (lines[at].weight, at))
    for at in sorted(places[-MOST_LINES:]):
        line = lines[at]
        lead = line.lead and f"**{names.markdown(sentence(line.lead), LONGEST_LINE)}** "
        yield lead + names.markdown(line.text, LONGEST_LINE, line.pages)
    if len(lines) > MOST_LINES:
        yield f"The log has {len(lines) - MOST_LINES:,} more."
