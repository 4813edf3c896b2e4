from journal.sessions.reading import session_to_end
from tests.journal.session_helpers import a_date, end
from tests.seats import NARRATOR, SEATED, action, page


def ended(stage):
    return end(stage).number


def coming(stage):
    """A session that is neither started nor ended."""
    return session_to_end(stage.campaign.pk).number


def with_a_date(stage):
    stage.nora.post("session-set-date", **a_date())
    return ""


URLS = {
    "journal-sessions": page(SEATED, page="1"),
    "journal-session": page(SEATED, ended),
    "journal-recap": page(SEATED, lambda stage: end(stage).recap_id),
    "journal-session-ending": page(NARRATOR, coming),
    "journal-session-edit": page(NARRATOR, ended),
    "session-start": action(NARRATOR, coming),
    "session-end": action(
        NARRATOR, coming, title="The pass", recap="We rode.", xp=2, glory=1, destiny="on"
    ),
    "session-save": action(NARRATOR, ended, title="The pass", text="We walked.", version=""),
    "session-undo": action(NARRATOR, event=lambda stage: end(stage).ending),
    "session-set-date": action(NARRATOR, **a_date(9, title="The pass", place="At Ben’s")),
    "session-clear-date": action(NARRATOR, unused=with_a_date),
    "session-calendar": page(SEATED, unused=with_a_date),
    "session-dismiss-news": action(SEATED, event=lambda stage: end(stage).ending),
}
