"""An open page fetches again whenever what it shows has changed, and seldom otherwise."""

import difflib
import random
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from battles.models import Battle, KnightBattle
from campaigns.live.banners import BANNER_VALUES, tags_now
from campaigns.live.stale import EVERYTHING, Stale
from campaigns.models import Call, Event
from journal.models import Page
from scenes.services.setup import scene_setup
from tests.battles.order_helpers import Ford
from tests.characters.households import member
from tests.characters.in_play_helpers import improved, sword
from tests.houses.action_helpers import stewarded
from tests.houses.months import FIRST
from tests.knights.cast import knight
from tests.random_play import PAGES, RandomPlayer, playing_the_journal
from tests.random_set_pieces import SET_PIECES
from tests.scenes.scene_helpers import TWO_DEGREES, duel, end_turn, last_roll, part, roll, strike
from tests.table import KNIGHT, Table, rolling
from tests.test_undoing_anything import in_force, set_up, undo_with_dependants
from tests.tourneys import lists
from tourneys.models import Bout, Contest, Tourney

ACTIONS = 20
EVERYONES = ("campaign", "cast", "group", "catalog")
# What is new at each fetch, and the tags themselves, which are never drawn.
NOT_SHOWN = re.compile(r'name="(csrfmiddlewaretoken|key|rule)" value=".*?"| data-shows=".*?"')


def fetch(person, url):
    return person.client.get(url, headers={"HX-Request": "true"}).content.decode()


def open_pages(table, person):
    """Each main page that this person can open, by its name and subject."""
    pages = {name: kind for name, (kind, *_) in PAGES[table.campaign.game].items()}
    subjects = list(table.campaign.subjects.all())
    own = next(each for each in subjects if each.player == table.ada.seat)
    house = [each for each in subjects if each.kind == "house" and each.is_open]
    about = {None: [], own.kind: [own], "house": house}
    pages |= dict.fromkeys(EVERYONES) | {f"{own.kind}-ledger": own.kind}
    urls = {name: person.url(name, *about[kind]) for name, kind in pages.items()}
    if other := next((each for each in subjects if each.player == table.ben.seat), None):
        urls["Ben's sheet"] = person.url(other.kind, other)
    person.client.get(urls["campaign"])  # Takes any message that waits.
    return {name: url for name, url in urls.items() if person.client.get(url).status_code == 200}


def tags_since(event, person):
    events = list(Event.objects.filter(campaign=event.campaign_id, number__gt=event.number))[::-1]
    stale = Stale.after(events)
    tags = {tag for each in events for tag in stale.tags(each, person.seat)}
    return tags and tags | tags_now(person.seat, BANNER_VALUES)


def fetches_again(html, tags):
    shown = " ".join(re.findall('data-shows="(.*?)"', html)).split()
    told = {each for each in tags if "=" in each}
    if told and any("=" in each and each not in told for each in shown):
        return True  # A banner differs.
    return bool((tags - told) & {EVERYTHING, *shown})


def difference(before, after):
    old, new = (NOT_SHOWN.sub("", each).splitlines() for each in (before, after))
    return [each.strip()[:300] for each in difflib.unified_diff(old, new, n=0)]


def playing_and_undoing(table, chance):
    """Yields after each action."""
    start, player = table.last_event, RandomPlayer(chance, table.campaign)
    for step in range(1, ACTIONS + 1):
        if step % 4:
            yield player.act()
        else:
            table.nora.seat.campaign.refresh_from_db()
            done = in_force(table).filter(number__gt=start.number, can_be_undone=True)
            yield undo_with_dependants(table, chance.choice(done[:5]))


def playing_and_undoing_the_journal(table, chance):
    start = table.last_event
    yield from playing_the_journal(chance, table.campaign)
    while latest := in_force(table).filter(number__gt=start.number).first():
        table.nora.seat.campaign.refresh_from_db()
        yield undo_with_dependants(table, latest)


def journals_pages(table, person):
    urls = [person.url(each) for each in ("campaign", "cast", "journal", "journal-sessions")]
    pages = Page.objects.seen_by(person.seat).filter(subject=None)
    return urls + [each.get_absolute_url() for each in pages]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seed"), [("sifrp", 1), ("pendragon", 3), ("sifrp", "journal")])
def test_no_page_goes_stale_in_random_play_or_its_undoing(db, monkeypatch, game, seed):
    chance, edits = random.Random(seed), []
    monkeypatch.setattr("dice.core.source.secrets", SimpleNamespace(randbelow=chance.randrange))
    monkeypatch.setattr("campaigns.live.edits.send", edits.append)
    table, is_of_the_journal = set_up(game), seed == "journal"
    people = table.nora, table.ada
    held = {
        (person, url): fetch(person, url)
        for person in people
        for url in (
            journals_pages(table, person)
            if is_of_the_journal
            else open_pages(table, person).values()
        )
    }
    steps = playing_and_undoing_the_journal if is_of_the_journal else playing_and_undoing
    spared, count, stale, since = 0, 0, [], table.last_event
    edits.clear()
    for _ in steps(table, chance):
        tags = {
            person: tags_since(since, person) | {e.tag for e in edits if e.is_seen_by(person.seat)}
            for person in people
        }
        for (person, url), html in held.items():
            held[person, url] = now = fetch(person, url)
            # One that has sent its reader elsewhere is no longer open.
            if "data-shows" in html and not fetches_again(html, tags[person]):
                spared += 1
                if lines := difference(html, now):
                    stale.append(f"{person.seat}, {url}, {table.last_event.text}: {lines[2:9]}")
        count, since = count + len(held), table.last_event
        edits.clear()
    assert not stale, "\n".join(stale)
    assert spared > count / (8 if is_of_the_journal else 4)  # Or little was compared.


def set_pieces_pages(table, person):
    rows = [*Battle.objects.all(), *Tourney.objects.all(), *Contest.objects.all()]
    rows += KnightBattle.objects.all()
    bouts = [person.url("bout", each) for each in Bout.objects.all() if each.has_a_player]
    lists = [person.url(each) for each in ("battles", "tourneys", "tray")]
    return [*lists, *(each.get_absolute_url() for each in rows), *bouts]


@pytest.mark.slow
@pytest.mark.parametrize("piece", SET_PIECES)
def test_no_players_page_goes_stale_in_a_battle_or_a_tourney(db, monkeypatch, piece):
    chance = random.Random(7)
    monkeypatch.setattr("dice.core.source.secrets", SimpleNamespace(randbelow=chance.randrange))
    table = set_up("pendragon" if piece.startswith("knights-") else "sifrp")
    held, since, stale, compared = {}, table.last_event, [], 0
    for _ in SET_PIECES[piece](chance, table):
        tags, since = tags_since(since, table.ada), table.last_event
        for url in set_pieces_pages(table, table.ada):
            was, held[url] = held.get(url, ""), fetch(table.ada, url)
            if "data-shows" in was and not fetches_again(was, tags):
                compared += 1
                if lines := difference(was, held[url]):
                    stale.append(f"{url}, {since.text}: {lines[2:9]}")
    assert not stale, "\n".join(stale)
    assert compared


class Watching:
    """Every main page of these people's, as it is now."""

    def __init__(self, table, *people):
        self.since = table.last_event
        self.pages = {
            person: {name: fetch(person, url) for name, url in open_pages(table, person).items()}
            for person in people
        }

    def fetched_by(self, person):
        tags = tags_since(self.since, person)
        return {name for name, html in self.pages[person].items() if fetches_again(html, tags)}


@pytest.fixture
def party(db):
    table = Table()
    assert table.house
    table.knights = table.character(), table.character(replace(KNIGHT, name="Ser Bran"), table.ben)
    return table


def test_a_penny_is_fetched_only_by_the_pages_that_show_that_purse(party):
    watching = Watching(party, party.nora, party.ben, party.ada)
    party.ada.does("gear-pay", party.knights[0], way="out", cp=1, reason="A toll")
    his = {"character", "character-growth", "character-gear", "character-narrator"}
    showing_coin = {"character-ledger", "narrator", "house-household"}
    assert watching.fetched_by(party.nora) == his | showing_coin
    assert watching.fetched_by(party.ben) == {"character"}
    assert "campaign" not in watching.fetched_by(party.ada)


def test_the_campaign_page_follows_a_purse_only_when_someone_else_changes_it(party):
    ada, aldo = party.ada, party.knights[0]
    for person, way, is_news in ((party.nora, "in", True), (ada, "out", False)):
        since, before = party.last_event, fetch(ada, ada.url("campaign"))
        ada.client.get(ada.url("campaign"))  # A visit, from which the news counts.
        person.does("gear-pay", aldo, way=way, cp=1, reason="A toll")
        ada.get("character", aldo)  # Takes the notice of her payment.
        assert bool(difference(before, fetch(ada, ada.url("campaign")))) == is_news
        assert bool(fetches_again(before, tags_since(since, ada))) == is_news


def test_a_called_roll_is_fetched_only_by_the_player_who_owes_it(party):
    aldo = party.knights[0]
    for act in (
        lambda: party.nora.does("call-for", test="awareness", number=9, subjects=[aldo.pk]),
        lambda: party.ada.does(
            "character-roll", aldo, test="awareness", call=Call.objects.get().pk
        ),
    ):
        watching = Watching(party, party.ada, party.ben)
        act()
        assert watching.fetched_by(party.ada) == set(watching.pages[party.ada])
        assert watching.fetched_by(party.ben) == set()


def test_a_plain_roll_or_a_note_is_fetched_by_no_page(party):
    watching = Watching(party, party.nora, party.ada)
    party.ada.does("character-roll", party.knights[0], test="awareness")
    party.ada.does("note", text="We ride at dawn.", audience="public")
    assert watching.fetched_by(party.nora) == watching.fetched_by(party.ada) == set()


def test_a_knights_glory_is_not_fetched_by_another_knights_pages(db):
    table = Table("pendragon")
    knight(table)
    amig = knight(table, table.ben, name="Sir Amig")
    watching = Watching(table, table.ada)
    table.nora.does("knight-adjust", amig, number="glory", amount=5, way="add", reason="A feast")
    assert watching.fetched_by(table.ada) == {"campaign", "Ben's sheet"}


def test_a_turn_is_fetched_everywhere_only_by_those_whose_banner_changes(party):
    duel(party)
    end_turn(party)
    end_turn(party)
    watching = Watching(party, party.nora, party.ben)
    end_turn(party)
    assert watching.fetched_by(party.ben) == set(watching.pages[party.ben])
    fetched = watching.fetched_by(party.nora)
    assert "scene" in fetched
    assert not {name for name in fetched if name.startswith(("house", "catalog", "campaign"))}


def test_a_secret_roll_or_a_hidden_foes_loss_sends_a_player_nothing(party):
    mine, foe = duel(party, hidden=True)
    since = party.last_event
    party.nora.does("character-roll", mine, test="awareness", audience="secret")
    party.nora.does("narrator-adjust", foe, number="xp", amount=5, way="add", reason="Practice")
    strike(party, party.last_event)
    assert tags_since(since, party.ada) == set()
    assert str(foe.pk) in tags_since(since, party.nora)


def test_a_player_sees_all_that_is_public_of_a_hidden_fighter(party):
    nora, ada, (mine, foe) = party.nora, party.ada, party.knights
    foe = improved(foe, visibility="hidden", player=None)
    scene_setup.begin("fight", "", [mine, foe], by=nora.seat)

    def initiative(person, character, face):
        with rolling(face, face, face):
            person.does("character-roll", character, test="deed:combat-initiative")

    for act in (
        lambda: initiative(nora, foe, 1),
        lambda: strike(party, last_roll()),
        lambda: initiative(nora, foe, 1),
        lambda: initiative(ada, mine, 6),
        lambda: end_turn(party),
        lambda: roll(nora, foe, sword(foe), mine, *TWO_DEGREES),
        lambda: strike(party, last_roll()),
        lambda: nora.does("scene-defeat", part(foe)),
        lambda: strike(party, party.last_event),
    ):
        since, before = party.last_event, fetch(ada, ada.url("scene"))
        act()
        tags = tags_since(since, ada)
        assert difference(before, fetch(ada, ada.url("scene")))
        assert fetches_again(before, tags), party.last_event.text
        assert str(foe.pk) not in tags


def test_a_penny_or_a_note_is_not_fetched_by_a_battles_page(table):
    ford = Ford(table)
    page, since = fetch(table.nora, ford.battle.get_absolute_url()), table.last_event
    table.nora.does("gear-pay", ford.mine.character, way="in", cp=1, reason="Found")
    table.ada.does("note", text="We ride at dawn.", audience="public")
    assert not fetches_again(page, tags_since(since, table.nora))
    table.nora.does("battle-unit-by-hand", ford.foot, state="routed")
    assert fetches_again(page, tags_since(since, table.nora))


def test_a_roll_outside_a_tourney_is_not_fetched_by_its_pages(party):
    joust = lists.contest(party, "joust", party.knights)
    pages = [fetch(party.ada, each.get_absolute_url()) for each in (joust, joust.tourney)]
    since = party.last_event
    party.ada.does("character-roll", party.knights[0], test="awareness")
    assert not any(fetches_again(each, tags_since(since, party.ada)) for each in pages)
    with joust.tourney.in_the_log():
        party.ada.does("character-roll", party.knights[0], test="awareness")
    assert all(fetches_again(each, tags_since(since, party.ada)) for each in pages)


def test_house_fortunes_are_fetched_everywhere_only_by_the_stewards_player(party):
    house = stewarded(party, party.knights[0])
    watching = Watching(party, party.ada, party.ben)
    party.nora.does("month-roll", house, call="true", month=FIRST, bought=0)
    assert watching.fetched_by(party.ada) == set(watching.pages[party.ada])
    assert not watching.fetched_by(party.ben) & {"catalog", "cast", "group"}


def test_the_count_of_requests_follows_a_head_who_leaves_the_house(table):
    maren, aldo = member(table, "Maren", "head-of-house", player=table.ben), member(table, "Aldo")
    table.ada.does("spend-influence", aldo, dice=1)
    url = table.ben.url("catalog")
    since, before = table.last_event, fetch(table.ben, url)
    table.nora.does("narrator-move", maren, house="", reason="Exile")
    assert 'class="count"' in before
    assert 'class="count"' not in fetch(table.ben, url)
    assert fetches_again(before, tags_since(since, table.ben))
