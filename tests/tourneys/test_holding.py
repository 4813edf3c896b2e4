import pytest

from campaigns.models import Request
from rules.sifrp.economy.money import DRAGON, STAG
from tests.characters.undo_helpers import undo
from tests.factories import HouseFactory
from tests.table import RESOURCES, rolling
from tests.tourneys import lists
from tests.tourneys.playing import fresh, undone_whole
from tourneys.models import Contest, Tourney

EVERYTHING = {"size": "regional", "events": ["joust", "melee", "archery"], "others": "Singing"}


def held(table, **given):
    table.nora.does("tourney-hold", **EVERYTHING | given)
    return Tourney.objects.last()


def test_a_houses_action_opens_its_tourney_to_the_players(table):
    table.nora.does("house-action-tournament", table.house, **EVERYTHING)
    tourney = Tourney.objects.get()
    assert [(e.name, e.kind, e.prize, e.glory) for e in tourney.contests.all()] == [
        ("Joust", "joust", 200 * DRAGON, 2),
        ("Melee", "melee", 200 * DRAGON, 1),
        ("Archery", "archery", 200 * DRAGON, 1),
        ("Singing", "", 200 * DRAGON, 0),
    ]
    assert "The Tourney of House Test Regional tourney · Hosted by House Test" in table.ada.reads(
        "tourney", tourney
    )
    assert tourney.get_absolute_url() in table.ada.get("house-month", table.house).text


def test_undoing_the_action_takes_the_tourney_and_what_was_done_at_it(table):
    house, knight = table.house, lists.rider(table)
    table.nora.does("house-action-tournament", house, **EVERYTHING)
    table.ada.does("tourney-enter", Contest.objects.get(kind="melee"), characters=knight.pk)
    assert undo(table, house.actions.get().event) == ["Melee: Ser Aldo enters."]
    assert not Tourney.objects.exists()
    assert fresh(house).wealth == RESOURCES["wealth"]


def test_approving_a_proposal_opens_the_tourney(table):
    house, steward = table.house, lists.rider(table)
    type(steward).objects.filter(pk=steward.pk).update(is_steward=True)
    table.ada.does("house-action-tournament", house, **EVERYTHING, name="Edda’s Day")
    assert not Tourney.objects.exists()
    table.nora.does("house-action-confirm", house, Request.objects.get(kind="house-action"))
    assert "Edda’s Day" in table.ben.reads("tourneys")


def test_a_hidden_houses_tourney_never_names_it(table):
    rival = HouseFactory(
        resources=RESOURCES,
        by=table.nora.seat,
        name="House Rook",
        visibility="hidden",
        is_active=True,
    )
    table.nora.does("house-action-tournament", rival, **EVERYTHING)
    tourney = Tourney.objects.get()
    assert table.ada.get("tourney", tourney).status_code == 404
    table.nora.does("tourney-announce", tourney)
    assert "The Regional Tourney" in table.ada.reads("log")
    assert "Rook" not in table.ada.reads("tourney", tourney) + table.ada.reads("log")


def test_the_narrators_tourney_is_hidden_until_announced_and_costs_nothing(table):
    tourney = held(table, name="The Wolf Games", host=table.house.pk)
    archery = tourney.contests.get(kind="archery")
    table.nora.does("tourney-fill", archery, to=2)
    assert "Announce the tourney first" in table.nora.is_refused("archery-start", archery)
    assert "Wolf Games" not in table.ada.reads("tourneys") + table.ada.reads("log")
    assert table.ada.get("tourney-contest", archery).status_code == 404
    table.nora.does("tourney-announce", tourney)
    assert "The Wolf Games is announced" in table.ada.reads("log")
    assert "already announced" in table.nora.is_refused("tourney-announce", tourney)
    assert fresh(table.house).wealth == RESOURCES["wealth"]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"events": [], "others": ""}, "at least one event"),
        ({"others": "\n".join("abcdefghij")}, "at most 12 events"),
    ],
)
def test_too_few_or_too_many_events(table, given, why):
    assert why in table.nora.is_refused("tourney-hold", **EVERYTHING | given)


def test_an_added_event_has_the_rules_of_its_name_and_keeps_them(table):
    tourney = held(table, events=[])
    table.nora.does("tourney-add-contest", tourney, name="melee")
    assert "already an event" in table.nora.is_refused("tourney-add-contest", tourney, name="Melee")
    melee = tourney.contests.get(kind="melee")
    table.nora.does("tourney-change-contest", melee, name="Squires’ melee", ss=50, glory=0)
    melee = fresh(melee)
    assert (melee.kind, melee.prize, melee.glory) == ("melee", 50 * STAG, 0)


def test_each_step_of_setting_up_is_undone_whole(table):
    nora = table.nora
    with undone_whole(table):
        held(table)
    tourney = held(table)
    melee = tourney.contests.get(kind="melee")
    nora.does("tourney-fill", melee, to=2)
    for name, row, given in [
        ("tourney-add-contest", tourney, {"name": "Wrestling"}),
        ("tourney-change", tourney, {"name": "Another"}),
        ("tourney-change-contest", melee, {"name": "Brawl", "gd": 1}),
        ("tourney-remove-contest", melee, {}),
        ("tourney-keep", tourney.entrants.first(), {}),
        ("tourney-delete", tourney, {}),
        ("tourney-announce", tourney, {}),
    ]:
        with undone_whole(table):
            nora.does(name, row, **given)
    nora.does("tourney-announce", tourney)
    for name, row in [("tourney-call-off", melee), ("tourney-end", tourney)]:
        with undone_whole(table):
            nora.does(name, row)


def test_ending_calls_off_what_is_unfinished_and_the_rolls_asked_for(table):
    knight = lists.rider(table)
    archery = lists.contest(table, "archery", [knight, lists.npc(table)])
    table.nora.does("archery-start", archery)
    assert "Roll Marksmanship (Bows)" in table.ada.reads("campaign")
    table.nora.does("tourney-end", archery.tourney)
    assert "Roll Marksmanship (Bows)" not in table.ada.reads("campaign")
    assert "Called off" in table.ada.reads("tourney-contest", archery)
    assert "is over" in table.nora.is_refused("tourney-add-contest", archery.tourney, name="Melee")


def test_each_degree_of_the_invitation_brings_one_famous_knight(table):
    herald = lists.npc(table)
    melee = lists.contest(table, "melee", [])
    with rolling(3, 3, 2, 2, 2, 2):  # 14 against 9 is two degrees.
        table.nora.does("tourney-invite", melee.tourney, inviter=herald.pk)
    assert "attracted 2 famous knights" in table.nora.reads("tourney", melee.tourney)
    assert "Bryn" not in table.ada.reads("log") + table.ada.reads("tourney", melee.tourney)
    assert "already" in table.nora.is_refused("tourney-invite", melee.tourney, inviter=herald.pk)
    for size in (4, 8):
        table.nora.does("tourney-fill", melee, to=size)
    assert melee.tourney.entrants.filter(generated_as="famous-knight").count() == 2


def test_a_player_is_asked_for_the_invitations_roll(table):
    knight, tourney = lists.rider(table), lists.tourney(table, size="grand")
    with undone_whole(table):
        table.nora.does("tourney-invite", tourney, inviter=knight.pk)
        banner = table.ada.reads("campaign")
    assert "Roll Status (Tournaments) Ser Aldo · Difficulty: Formidable (12)" in banner
