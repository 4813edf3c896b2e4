"""A large campaign's pages send what they show, and fetch the rest on a tap."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from bench.large import TENTH, Size, build
from campaigns.models import Campaign, Change
from characters.models import Character, Item
from families.kin import Kin
from families.models import Person as Relative
from families.models import Wardship
from journal.models import PreparedScene
from knights.models import Knight, Wound
from rules.sifrp.rulebook import shipped_rulebook
from rules.views.catalog import CHAPTERS
from tests.table import Person, Table, text

pytestmark = pytest.mark.django_db

MANY = Size(characters=120, houses=8, holdings=40, house_rules=500, pages=200, possessions=200)
OF_BOTH = ("campaign", "narrator", "cast", "scene", "catalog", "journal", "settings")
PAGES = [
    *(("pendragon", page) for page in (*OF_BOTH, "knight hero")),
    *(("sifrp", page) for page in (*OF_BOTH, "house-rules", "house-holdings house")),
    *(("sifrp", f"character{page} hero") for page in ("", "-gear", "-growth")),
    ("sifrp", "character-builder draft possessions"),
]


@pytest.fixture(scope="module")
def campaigns(django_db_setup, django_db_blocker):
    """By game: a usual one, and a large one."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield {game: (build(TENTH, game), build(MANY, game)) for game in ("sifrp", "pendragon")}
        transaction.set_rollback(True)


@pytest.fixture
def large(campaigns):
    return campaigns["sifrp"][1]


def nora_of(built):
    return Person(built.narrator, built.narrator.campaign)


def html(built, page, **query):
    response = nora_of(built).client.get(built.path(page), query)
    assert response.status_code == 200
    return response.content.decode()


@pytest.mark.parametrize(("game", "page"), PAGES)
def test_a_page_is_at_most_twice_as_large(campaigns, game, page):
    usual, large = (len(html(each, page)) for each in campaigns[game])
    assert large <= 2 * usual


def test_the_start_form_has_the_party_first_and_everyone_after_a_tap(large):
    first = html(large, "scene")
    boxes = re.findall(r'name="characters" value="[^"]+"( checked)?', first)
    assert boxes == [" checked"] * 4 + [""] * 26
    assert "Show all 120" in first
    whole = html(large, "scene", more="cast")
    assert whole.count('name="characters"') == 120
    assert "Show all" not in whole


def test_a_prepared_scene_shows_all_who_are_chosen_however_late_their_names(large):
    npcs = Character.objects.filter(campaign=large.narrator.campaign, player=None)
    last, nora = npcs.order_by("name").last(), nora_of(large)
    nora.does(
        "journal-prepared-create",
        name="Ford",
        kind="fight",
        characters=last.pk,
        **{f"side-{last.pk}": "red", "party_side": "blue"},
    )

    form = nora.get("journal-prepared-edit", PreparedScene.objects.get()).content.decode()
    assert f'value="{last.pk}" checked' in form


@pytest.mark.parametrize("game", ["sifrp", "pendragon"])
def test_npcs_to_reward_are_fetched_when_their_fold_opens(campaigns, game):
    large = campaigns[game][1]
    assert html(large, "narrator").count(">Ledger<") == 4
    assert html(large, "narrator", more="npcs").count(">Ledger<") == 120


def test_gear_has_the_forms_of_only_the_possession_that_was_opened(large):
    item = Item.objects.filter(character=large.ids["hero"], entry="sifrp/armor/mail").get()
    assert 'name="row"' not in html(large, "character-gear hero")
    opened = html(large, "character-gear hero", more=item.pk)
    assert set(re.findall(r'name="row" value="([^"]+)"', opened)) == {str(item.pk)}


def test_gear_shows_every_possession_after_a_tap(large):
    whole = html(large, "character-gear hero", more=["owned-weapons", "owned-everything-else"])
    assert whole.count('class="owned"') == 200


def test_what_is_printed_is_whole(large):
    sheet = html(large, "character hero")
    assert all(str(each.pk) in sheet for each in Item.objects.filter(character=large.ids["hero"]))
    assert html(large, "house-holdings house").count('<li class="holding"') == 40


def test_an_opened_holding_can_be_given_to_any_domain_of_another_house(large):
    key = re.search(
        r'id="holding-([^"]+)">\s*<div class="about">\s*<p><b class="name">Hamlet',
        html(large, "house-holdings house"),
    )[1]
    opened = html(large, "house-holdings house", more=key)
    assert opened.count(">Transfer<") == 1
    # Seven other houses, each with five Plains and five Hills.
    assert len(re.findall(r'<option value="[-\w]+=[-\w]+">House ', opened)) == 7 * 10


def test_house_rules_are_all_there_after_a_tap(large):
    assert html(large, "house-rules").count('id="rule-') == 30
    assert html(large, "house-rules", more="rules").count('id="rule-') == 500


def test_nothing_that_ships_is_cut_short(table):
    hero = table.character()
    assert "data-more" not in table.ada.get("character-gear", hero).content.decode()
    for game in (table, Table("pendragon")):
        for chapter in CHAPTERS[game.campaign.game]:
            assert "Show all" not in text(game.nora.get("catalog", chapter=chapter.slug))


def test_a_knights_page_reads_only_those_tied_to_the_knight(campaigns):
    built = campaigns["pendragon"][1]
    people = Relative.objects.filter(campaign=built.narrator.campaign)
    own = people.get(sheet=built.ids["hero"])
    assert len(Kin.tied_to(own.pk, built.narrator).people) == 10
    stranger = people.exclude(pk__in=Kin.tied_to(own.pk, built.narrator).people).first()
    Wardship.objects.create(ward=stranger, guardian=own, since=0)
    assert len(Kin.tied_to(own.pk, built.narrator).people) == 20


def passing(built, span):
    """How many queries it takes, and the rows that it changes."""
    campaign, nora = built.narrator.campaign, nora_of(built)
    nora.get("campaign")  # Signs in.
    campaign.subjects.filter(kind="house").update(state="archived")  # None owes a turn.
    before = list(Change.objects.values_list("pk", flat=True))
    with CaptureQueriesContext(connection) as queries:
        if span == "month":
            nora.does("end-month", month=Campaign.objects.get(pk=campaign.pk).month)
        else:
            nora.does("pass-time", span=span)
    changes = Change.objects.exclude(pk__in=before).filter(row_kind__in=("character", "knight"))
    return len(queries), set(changes.values_list("row_id", flat=True))


@pytest.mark.parametrize("span", ["scene", "day", "month"])
def test_passing_time_reads_as_little_for_a_large_cast_and_writes_only_the_hurt(campaigns, span):
    usual, large = campaigns["sifrp"]
    Character.objects.filter(pk__in=[usual.ids["hero"], large.ids["hero"]]).update(damage=2)
    (few, _), (many, written) = passing(usual, span), passing(large, span)
    assert many == few
    assert written == {str(large.ids["hero"])}
    assert Character.objects.get(pk=large.ids["hero"]).damage == 0


def test_a_day_reads_as_little_for_four_wounded_knights_as_for_one(campaigns):
    usual, large = campaigns["pendragon"]
    party = Knight.objects.filter(campaign=large.narrator.campaign).exclude(player=None)
    for pk in (usual.ids["hero"], *party.values_list("pk", flat=True)):
        Wound.objects.create(knight_id=pk, dealt=3, left=3)
    assert passing(large, "day") == passing(usual, "day")


def test_only_benefits_pay_each_month_so_those_with_none_need_not_be_read():
    assert not [each for each in shipped_rulebook().special_tests.values() if each.per == "month"]
