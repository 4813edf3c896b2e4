"""No main page asks more of the database when there is ten times as much to show."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.events import Note
from campaigns.services import log
from characters.models import Item
from characters.services.narrator import rewards
from rules.sifrp.rolling.plans import Plan
from scenes.services.rolling import rolls
from scenes.services.setup import scene_setup
from tests.houses.holding_helpers import stored
from tests.houses.in_play_helpers import enter_house
from tests.knights.cast import knight
from tests.knights.fights import arm, begin
from tests.table import RESOURCES, Table

# Each with what its URL needs: one of the stage's subjects, and then plain words.
OF_BOTH = ["campaign", "narrator", "requests", "log", "group", "archive", "cast", "settings"]
PAGES = {
    "sifrp": [
        *OF_BOTH,
        *("scene", "character hero", "character-gear hero", "character-ledger hero"),
        *("character-growth hero", "character-narrator hero", "character-panel hero"),
        *("character-builder draft house", "character-builder draft benefits"),
        *("house house", "house-month house", "house-holdings house", "house-household house"),
    ],
    "pendragon": [*OF_BOTH, "scene", "knight hero"],
}
FOLD = re.compile(r'data-more="([^"]+)"')


class Westeros(Table):
    def __init__(self):
        super().__init__()
        self.house = super().house
        self.hero, self.draft_of_ada = self.character(), self.draft()
        self.subjects = {"hero": self.hero, "draft": self.draft_of_ada, "house": self.house}
        self.hero.is_steward = True
        self.hero.save()
        scene_setup.begin("fight", "", [self.hero, self.character()], by=self.nora.seat)

    def grow(self):
        nora, other = self.nora.seat, self.character(player=self.ben)
        other.house = self.house
        other.save()
        scene_setup.join([other], by=nora)
        enter_house("House Reed", "north", RESOURCES, by=nora)
        for slug in ("plains", "banner"):
            stored(self.house, slug)
        for each in (self.hero, self.draft_of_ada):
            Item.objects.create(character=each, entry_id="sifrp/weapons/dagger")
            each.qualities.create(entry_id="sifrp/qualities/sponsor", choice=str(other.pk))
        rewards.award([self.hero], xp=1, glory=1, pennies=1, reason="Valor", by=nora)
        rolls.roll_test(self.hero, Plan("awareness"), by=self.ada.seat)
        other.requests.create(kind="payout", title="Pay", asked_by=self.ben.seat)


class Logres(Table):
    def __init__(self):
        super().__init__("pendragon")
        self.subjects = {"hero": knight(self)}
        arm(self.subjects["hero"])
        begin(self, self.subjects["hero"])

    def grow(self):
        other = arm(knight(self, self.ben))
        self.nora.does("fight-join", characters=other.pk, **{"foe-1": "saxon-warrior"})
        for each in (other, self.subjects["hero"]):
            log.record(self.nora.seat, Note(), "A hart is seen.", subject=each)


def count(stage, page):
    name, *words = page.split()
    arguments = [*(stage.subjects[each] for each in words[:1]), *words[1:]]
    query = {"test": "fighting"} if name == "character-panel" else {}
    counts, statuses = [], []
    for person in (stage.nora, stage.ada):
        more = every_fold(person, name, *arguments, **query)
        with CaptureQueriesContext(connection) as queries:
            statuses.append(person.get(name, *arguments, **query, more=more).status_code)
        counts.append(len(queries))
    assert statuses[0] == 200, page
    return counts


def every_fold(person, *address, **query):
    """A large page leaves these to be fetched, which would hide a query for each of their rows."""
    names = []
    while left := FOLD.findall(person.get(*address, **query, more=names).text):
        assert set(left).isdisjoint(names)
        names += left
    return names


@pytest.fixture(scope="module")
def counts(django_db_setup, django_db_blocker):
    found = {}
    for game, kind in (("sifrp", Westeros), ("pendragon", Logres)):
        with django_db_blocker.unblock(), transaction.atomic():
            stage = kind()
            stage.grow()
            few = {page: count(stage, page) for page in PAGES[game]}
            for _ in range(9):
                stage.grow()
            found[game] = {page: (few[page], count(stage, page)) for page in PAGES[game]}
            transaction.set_rollback(True)
    return found


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "page"), [(game, page) for game in PAGES for page in PAGES[game]])
def test_a_page_asks_the_same_as_the_campaign_grows_tenfold(counts, game, page):
    few, many = counts[game][page]
    assert many == few
