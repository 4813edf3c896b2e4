"""The sample house: its founding and its people."""

from collections.abc import Sequence

from campaigns.models import Seat
from campaigns.services import approval, calendar, requests
from campaigns.services.drafts import text_version
from characters.models import Character
from characters.services.household import membership, named_people
from characters.services.household.named_people import Entry
from houses.models import House, Post
from houses.proposals import BeginProject
from houses.services import founding, projects, story
from rules.heraldry import Arms

ORIGINS: dict[str, int | str] = {
    **{"realm": "north", "defense": 25, "influence": 29, "lands": 18, "law": 34},
    **{"population": 36, "power": 31, "wealth": 30, "era": "established", "events": 2},
    **{"event-1": "victory", "event-1.1": 4, "event-1.2": 4, "event-1.3": 3},
    **{"event-2": "ascent", "event-2.1": 4, "event-2.2": 3, "event-2.3": 3, "event-2.4": 4},
}
EXTRA_DICE = [("wealth", 3), ("power", 2), ("law", 3)]
HISTORY = {
    "event-1": "Osric Varrow held the pass for nine days, and was given it to keep.",
    "event-2": "His granddaughter married a son of the Tarns, and their silver with him.",
}
HOLDINGS = [
    BeginProject(holding="small-castle", name="Greywatch"),
    BeginProject(holding="first-heir"),
    BeginProject(holding="second-heir"),
    BeginProject(holding="banner", name="House Scree"),
]
UNITS = {"The Gate Watch": "garrison", "The Fell Bows": "archers"}
DOMAINS = {
    "Varrowdale": ["hills", "hamlet", "stream", "maester"],
    "The High Pass": ["mountains", "road"],
}
QUIET_MONTHS = 6  # Between its founding and the story's first month.


def found(narrator: Seat, players: Sequence[Seat]) -> House:
    first, unwritten = players[0], text_version("")
    calendar.set_date(narrator.campaign.month - QUIET_MONTHS, by=narrator)
    house = founding.begin("House Varrow", by=first)
    founding.choose(house, ORIGINS, by=first)
    for player, (resource, face) in zip(players, EXTRA_DICE, strict=True):
        founding.add_die(house, player, resource, face, by=player)
    for key, line in HISTORY.items():
        founding.tell(house, key, line, seen=unwritten, by=first)
    _invest(house, first)
    story.write(house, "motto", "We Keep the Pass", seen=unwritten, by=first)
    story.bear_arms(house, Arms("chevron", "cendrée", "vert", "tower", "argent"), by=first)
    request = approval.submit(house, by=first)
    requests.grant(request, by=narrator, version=house.version)
    house.refresh_from_db()
    return house


def name_the_household(house: House, lady: Character, son: Character, narrator: Seat) -> None:
    first, second = house.holdings.filter(entry__slug__endswith="-heir")
    for entry in (
        Entry("", Post.LORD, character=lady.pk),
        Entry("", Post.HEIR, holding=first.pk, character=son.pk),
        Entry("Edda Varrow", Post.HEIR, holding=second.pk),
        Entry("Maester Orwyn", Post.MAESTER),
        Entry("Hallis Crook", Post.OTHER, "Master of hounds"),
    ):
        named_people.write(house, None, entry, by=narrator)
    membership.name_steward(house, lady, by=narrator)


def _invest(house: House, seat: Seat) -> None:
    for details in HOLDINGS:
        projects.add_to_draft(house, details, by=seat)
    for name, kind in UNITS.items():
        unit = BeginProject(holding="unit", name=name, training="trained", types=(kind,))
        projects.add_to_draft(house, unit, by=seat)
    for name, (terrain, *contents) in DOMAINS.items():
        projects.add_to_draft(house, BeginProject(holding=terrain, name=name), by=seat)
        domain = str(house.holdings.get(name=name).pk)
        for slug in contents:
            projects.add_to_draft(house, BeginProject(holding=slug, domain=domain), by=seat)
