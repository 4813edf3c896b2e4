"""The fixed cast: Nora narrates, Ada and Ben play, and Otto narrates some other campaign."""

import html
import re
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from unittest.mock import patch

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.models import Event, Role
from campaigns.services import seats
from characters.models import Character
from characters.validation import CharacterValidation
from rules.store import rulebook
from tests.factories import CharacterFactory, HouseFactory, SeatFactory
from tests.loaded_dice import faces

# Django's `strip_tags` takes longer over a page than the server took to draw it.
TAG = re.compile(r"""<!--.*?-->|<[/!a-zA-Z](?:[^>"']++|"[^"]*+"|'[^']*+')*+>""", re.DOTALL)


@dataclass(frozen=True)
class Recipe:
    name: str
    age: str
    sex: str
    ranks: dict
    qualities: list  # A slug, or `slug=choice`.
    goods: list = ()
    languages: dict = field(default_factory=dict)
    description: str = ""
    concept: dict = field(default_factory=dict)


# Legal as it stands: 210 and 80 XP, and one Flaw.
KNIGHT = Recipe(
    "Ser Aldo",
    "adult",
    "male",
    {
        **{"status": 4, "fighting": 5, "athletics": 4, "endurance": 3, "agility": 3},
        **{"animal-handling": 3, "awareness": 3, "warfare": 3, "will": 3},
        **{"fighting.long-blades": 3, "fighting.axes": 2, "endurance.resilience": 2},
        "status.stewardship": 1,
    },
    ["flaw=thievery"],
    ["weapons/longsword", "weapons/shield", "armor/mail"],
    concept={"background": "A squire at the Trident", "virtue": "Honest", "vice": "Miserly"},
)
RESOURCES = {
    "defense": 30,
    "influence": 45,
    "lands": 40,
    "law": 25,
    "population": 35,
    "power": 30,
    "wealth": 25,
}


class Person:
    """Someone at a browser. `get` and `post` take a URL's name and its arguments."""

    def __init__(self, seat, campaign):
        self.seat, self.campaign = seat, campaign

    @cached_property
    def cookies(self):
        client = Client()
        client.force_login(self.seat.account, "django.contrib.auth.backends.ModelBackend")
        return client.cookies

    @cached_property
    def client(self):
        client = Client()
        client.cookies = self.cookies
        return client

    def url(self, name, *args):
        return reverse(name, args=[self.campaign.pk, *(getattr(each, "pk", each) for each in args)])

    def get(self, url_name, /, *args, **query):
        return self.client.get(self.url(url_name, *args), query)

    def post(self, url_name, /, *args, **data):
        """As htmx sends it. A refusal is a 422 whose text is the message."""
        return self.client.post(self.url(url_name, *args), data, headers={"HX-Request": "true"})

    def does(self, url_name, /, *args, **data):
        response = self.post(url_name, *args, **data)
        assert response.status_code < 400, text(response)
        return response

    def is_refused(self, url_name, /, *args, **data):
        """The refusal's words."""
        response = self.post(url_name, *args, **data)
        assert response.status_code == 422, response.status_code
        return text(response)

    def reads(self, url_name, /, *args, **query):
        response = self.get(url_name, *args, **query)
        assert response.status_code == 200, response.status_code
        return text(response)

    def queries(self, url_name, /, *args, **query):
        """How many the page makes."""
        with CaptureQueriesContext(connection) as made:
            self.reads(url_name, *args, **query)
        return len(made)


class Table:
    def __init__(self, game="sifrp"):
        narrator = SeatFactory(
            role=Role.NARRATOR, campaign__game=game, account__name="Nora", account__is_owner=True
        )
        self.campaign = narrator.campaign
        self.invitation = seats.invite(7, by=narrator)
        self.nora = Person(narrator, self.campaign)
        self.ada, self.ben = self.seat("Ada"), self.seat("Ben")

    def seat(self, name):
        return Person(SeatFactory(campaign=self.campaign, account__name=name), self.campaign)

    @cached_property
    def otto(self):
        elsewhere = {"campaign__name": "Elsewhere", "campaign__game": self.campaign.game}
        return Person(
            SeatFactory(role=Role.NARRATOR, account__name="Otto", **elsewhere), self.campaign
        )

    @cached_property
    def house(self):
        return HouseFactory(resources=RESOURCES, by=self.nora.seat)

    def draft(self, recipe=KNIGHT, player=None):
        return CharacterFactory(recipe=recipe, by=(player or self.ada).seat)

    def blank(self, player=None):
        """A draft with nothing but a name."""
        (player or self.ada).does("character-begin", name="Wyl")
        return Character.objects.filter(campaign=self.campaign).last()

    def submitted(self, recipe=KNIGHT, player=None):
        """The request that waits on the desk."""
        draft = self.draft(recipe, player)
        (player or self.ada).does("submit", draft)
        draft.refresh_from_db()
        return draft.requests.last()

    def character(self, recipe=KNIGHT, player=None):
        """In play."""
        seat = (player or self.ada).seat
        return CharacterFactory(recipe=recipe, by=seat, approved_by=self.nora.seat)

    @property
    def last_event(self):
        return Event.objects.filter(campaign=self.campaign).first()


def text(response):
    return " ".join(html.unescape(TAG.sub("", response.content.decode())).split())


def hidden(response, name):
    """The value of the first hidden field of that name."""
    return html.unescape(re.search(f'name="{name}" value="(.*?)"', response.content.decode())[1])


def validation(character):
    """The character as it is stored now, against the rules."""
    return CharacterValidation(Character.objects.get(pk=character.pk), rulebook(character.campaign))


def broken(character):
    """The limits that the character is past, leaving out what is only unfinished."""
    return {each.key for each in validation(character).problems if not each.unfinished}


@contextmanager
def rolling(*wanted):
    """The server's own dice show these faces, and every one must be rolled."""
    die = faces(*wanted)
    with patch("dice.core.source.secrets", randbelow=lambda sides: die(sides) - 1):
        yield
    assert not die.left, "fewer dice were rolled than the test loaded"
