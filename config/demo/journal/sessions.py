"""The sample campaigns' game sessions. Each recap is the Narrator's words, then the draft."""

from datetime import UTC, datetime, time, timedelta

from django.utils import timezone

from campaigns.models import Seat
from journal.models import Visit
from journal.sessions import dates, playing
from journal.sessions.draft import draft_recap
from journal.sessions.reading import last_number, session_to_end

RECAPS = {
    "A year at Greywatch": """\
A year of wool, tolls and one short war. [[Ser Tomas Varrow]] won the joust on the name day of \
[[Edda Varrow]], and the hill clans burned the huts above [[Varrowdale]] and ran.

Then a company of marsh soldiers came to the gate of [[Greywatch]] and asked for work. They will \
not say whom they served.""",
    "Bread and salt": """\
Outlaws lay in wait at [[The High Pass]], and knew which day to wait. The spear that one of them \
carried was forged at the Tarn.

[[Gerda Blackhand]] held her forge against the outlaw’s brother, and the fair became a town. On \
its last evening a rider came in with no banner. [[Lady Maren Varrow]] gave him bread and salt, \
and then took his story apart.

**Still open:** [[Who is counting our spears?]]""",
    "The ford": """\
The Earl called his knights to [[Sarum]], and the Saxons were already in the reeds. \
[[Sir Amig of Tisbury]] held the ford alone, and died there.

He had swum his horse out to Lady Indeg’s barge, and found it empty. Nobody has asked for a \
ransom. **Still open:** [[The Saxons at the ford]]""",
    "A quiet year": """\
No sails came. The Earl hunted, a boar got the better of [[Sir Elad of Winterbourne]], and \
[[Lady Gwenda of Wylye]] sewed him up and told him so.

The stream at [[Winterbourne]] ran at midsummer, which it has never done. An old knight came out \
of the woods, asked for King Uther, and went mad at the answer.""",
}


def start(title: str, narrator: Seat) -> None:
    playing.start_session(session_to_end(narrator.campaign_id).number, title, by=narrator)


def end(narrator: Seat) -> None:
    session = session_to_end(narrator.campaign_id)
    recap = f"{RECAPS[session.title]}\n\n{draft_recap(session, narrator)}"
    playing.end_session(session.number, recap, title=session.title, by=narrator)


def go_away(*players: Seat) -> None:
    """Whatever happens from here on is news to them."""
    at, seen = timezone.now() - timedelta(days=7), last_number(players[0].campaign_id)
    Visit.objects.bulk_create(Visit(seat=each, at=at, seen=seen, since=seen) for each in players)


def plan(days: int, title: str, place: str, narrator: Seat) -> None:
    at = datetime.combine(timezone.now().date() + timedelta(days=days), time(19), UTC)
    dates.set_date(at, UTC, title, place, by=narrator)
