from dataclasses import replace
from datetime import timedelta

from django.db.models import F

from campaigns.events import Adjusted
from campaigns.services import requests
from characters.ledger import Ledger
from characters.services.gear import narrator_grants
from characters.services.narrator import rewards
from journal.models import Visit
from journal.pages import notes, revealing
from journal.pages.creating import add_secret, create_page
from journal.pages.news import mark_read, unread
from knights.services import rewards as glory
from knights.services.health import harm
from tests.knights.cast import knight
from tests.scenes.scene_helpers import strike
from tests.table import KNIGHT


def news(person, **query):
    told = person.get("campaign", **query).context["news"]
    return told if told and told.latest else None


def changes(person):
    told = news(person)
    return [change for each in told.characters for change in each.changes] if told else []


def award(table, character, xp, pennies=0):
    rewards.award([character], xp=xp, glory=0, pennies=pennies, reason="", by=table.nora.seat)


def a_week_passes():
    Visit.objects.update(at=F("at") - timedelta(days=7))


def test_it_is_the_net_change_that_this_player_may_see(table):
    aldo, bran = table.character(), table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    assert news(table.ada) is None
    for character, xp in ((aldo, 4), (bran, 7), (aldo, 1), (aldo, 60)):
        award(table, character, xp, pennies=1)
    strike(table, table.last_event)
    table.ada.does("character-track", aldo, set="injuries=1")
    secret = Ledger.in_play(aldo, table.nora.seat)
    secret.add("glory", 9)
    secret.record(Adjusted(), "Hush", audience="secret")
    assert changes(table.ada) == [("XP", "+5"), ("Coin", "+2 cp")]  # Not her own injury.
    assert news(table.nora) is None


def test_it_outlasts_a_reload_and_a_refresh_and_goes_with_the_next_visit(table):
    ada, aldo = table.ada, table.character()
    news(ada)
    a_week_passes()
    award(table, aldo, 4)
    assert changes(ada) == changes(ada) == [("XP", "+4")]
    a_week_passes()
    refreshed = ada.client.get(ada.url("campaign"), headers={"HX-Request": "true"})
    assert refreshed.context["news"].brief == "XP +4"
    award(table, aldo, 2)
    assert changes(ada) == [("XP", "+2")]

    shown = news(ada).latest
    award(table, aldo, 1)
    ada.does("session-dismiss-news", event=shown)
    assert changes(ada) == [("XP", "+1")]


def test_viewing_as_the_player_moves_nothing(table):
    aldo = table.character()
    news(table.ada)
    a_week_passes()
    award(table, aldo, 4)
    before = list(Visit.objects.values())
    assert news(table.nora, **{"as": table.ada.seat.pk}).brief == "XP +4"
    assert list(Visit.objects.values()) == before


def test_answers_secrets_and_notes_reach_only_their_player(table):
    nora, ada, aldo = table.nora.seat, table.ada, table.character()
    for person in (ada, table.ben):
        news(person)
    narrator_grants.take_payment(aldo, 300, "A purse", by=ada.seat)
    requests.refuse(aldo.requests.last(), "It was empty.", by=nora)
    keep, mine = (create_page("place", name, by=nora) for name in ("Keep", "Mine"))
    revealing.reveal(keep, by=nora)
    revealing.reveal_secret(add_secret(keep, "A drain", by=nora), [ada.seat], by=nora)
    revealing.reveal(mine, [ada.seat], by=nora)
    revealing.hide(mine, by=nora)
    notes.pass_note(ada.seat, "Run.", by=nora)
    told = [(each.label, each.page.name) for each in news(ada).told]
    assert told == [("Note", "Note for Ada"), ("Secret", "Keep"), ("Page", "Keep")]
    assert "It was empty." in ada.reads("campaign").partition("The party")[0]
    his = news(table.ben)
    assert ([each.label for each in his.told], his.answers) == (["Page"], [])


def test_what_a_player_has_read_is_no_longer_listed(table):
    nora, ada = table.nora.seat, table.ada
    news(ada)
    revealing.reveal(keep := create_page("place", "Keep", by=nora), by=nora)
    assert news(ada).brief == "1 revealed page"
    mark_read(unread(ada.seat), ada.seat)
    revealing.reveal_secret(add_secret(keep, "A drain", by=nora), [ada.seat], by=nora)
    assert news(ada).brief == "1 new secret"
    mark_read(unread(ada.seat), ada.seat)
    assert news(ada) is None


def test_a_knight_hears_of_glory_money_and_wounds(round_table):
    nora, elad = round_table.nora.seat, knight(round_table)
    news(round_table.ada)
    glory.award([elad], glory=1200, pence=480, reason="", by=nora)
    harm.take_blow(elad, 5, [], by=nora)
    wound = str(elad.wounds.get()), "added"
    assert changes(round_table.ada) == [("Glory", "+1,200"), ("Money", "+£2"), wound]
