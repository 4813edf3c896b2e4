"""What the Narrator told and revealed, and the turning of the year."""

from collections.abc import Iterator

from campaigns.events import Note, Revealed
from campaigns.words import some
from journal.family_news import without_hidden_people
from journal.models import Page, Part
from journal.pages.events import PageRevealed
from journal.prepared.events import SceneOpened
from journal.sessions.draft.played import Line, Played, with_note
from journal.text.linking.links import every_player
from knights.events import Inherited, WinterOpened, WinterStep, YearTurned


def events(played: Played) -> Iterator[Line]:
    """The Narrator's notes in the log, and scenes without turns."""
    for event in played.events(Note, SceneOpened):
        if isinstance(event.payload, SceneOpened):
            yield Line(f"Scene: {event.payload.name}.", weight=1)
        elif event.seat.is_narrator:
            yield Line(event.text)


def reveals(played: Played) -> Iterator[Line]:
    """Only what every player can still see."""
    reader = every_player(played.campaign.pk)
    shown = [each.payload_as(PageRevealed) for each in played.events(PageRevealed, names_only=True)]
    pages = Page.objects.seen_by(reader).select_related("subject")
    seen = pages.in_bulk([each.page for each in shown])
    secrets = Part.objects.seen_by(reader).filter(pk__in=[each.secret for each in shown])
    told = set(secrets.values_list("pk", flat=True))
    whole = [seen[e.page] for e in shown if e.page in seen and e.by_narrator and not e.secret]
    met = played.events(Revealed, names_only=True)
    subjects = [each.subject for each in met] + [each.subject for each in whole]
    if people := [each for each in dict.fromkeys(subjects) if each]:
        yield Line(f"The party learns of {some(people)}.")
    if others := [each for each in dict.fromkeys(whole) if not each.subject]:
        yield Line(f"New in the journal: {some(others)}.", pages=others)
    if about := list({seen[each.page]: None for each in shown if each.secret in told}):
        secret = "A secret is" if len(told) == 1 else "Secrets are"
        yield Line(f"{secret} revealed about {some(about)}.", pages=about)


def winters(played: Played) -> Iterator[Line]:
    for event in played.events(WinterOpened, WinterStep, YearTurned, Inherited):
        if isinstance(event.payload, WinterStep):
            if event.payload.step == "family" and event.note:
                yield Line(with_note(event, f"{event.subject}:"))
        elif not isinstance(event.payload, Inherited):
            yield Line(event.text, weight=2)
        elif event.payload.is_heir:
            yield Line(without_hidden_people(event)(event.text), weight=3)
