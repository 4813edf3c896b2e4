"""An NPC's disposition toward each of two knights, who have Persuasion 2 and Will 3."""

import pytest

from campaigns.models import Event
from campaigns.services import calendar
from characters.events.play import TestRolled as Rolled
from scenes.models import LastingDisposition, Participant
from scenes.services import dispositions, turns
from scenes.services.setup import scene_setup
from tests.characters.in_play_helpers import improved, now
from tests.scenes.scene_helpers import (
    knights,
    last_roll,
    latest,
    part,
    roll,
    strike,
    tags_for,
    waiting,
)


@pytest.fixture(scope="module", autouse=True)
def a_third_knight(sifrp_cast, two_knights):
    sifrp_cast.npc = improved(sifrp_cast.character(), name="Harl", player=None, visibility="known")
    improved(knights(sifrp_cast)[1], name="Ser Bryn")


def feels(table, toward, disposition):
    dispositions.set_lasting(now(table.npc), now(toward), disposition, by=table.nora.seat)


def lasting(table, toward):
    table.nora.seat.campaign.refresh_from_db()
    rows = dispositions.today(LastingDisposition.objects.all(), table.nora.seat)
    found = rows.get((table.npc.pk, toward.pk))
    return found.disposition if found else "indifferent"


def in_use(table, toward):
    return part(table.npc).disposition_toward(part(toward))


def intrigue(table, *party):
    everyone = [now(each) for each in (*(party or knights(table)), table.npc)]
    scene_setup.begin("intrigue", "", everyone, by=table.nora.seat)
    for at, each in enumerate(everyone):
        turns.set_initiative(part(each), 10 - at, table.nora.seat)


def defeat(table, winner, technique):
    improved(table.npc, influence=8)
    roll(table.nora, winner, f"technique:{technique}", table.npc, 6, 6, modifier=20)
    table.nora.does("scene-answer", waiting(), answer=0)


def test_the_rating_and_the_modifier_are_those_toward_the_other_character(table):
    aldo, bryn = knights(table)
    feels(table, aldo, "friendly")
    feels(table, bryn, "unfriendly")
    intrigue(table)
    dealt, totals = [], []
    for each in (aldo, bryn):
        # 12 + 7 is three degrees over Defense 9, each worth Will 3.
        roll(table.nora, each, "technique:convince", table.npc, 6, 6, modifier=7)
        dealt.append(waiting().amount)
        table.nora.does("scene-answer", waiting(), answer="set-aside")
        roll(table.nora, table.npc, "technique:convince", each, 2, 3)
        totals.append(last_roll().payload_as(Rolled).roll.total)
    assert dealt == [9 - 2, 9 - 6]
    assert totals == [5 + 3, 5 - 4]


@pytest.mark.parametrize(
    ("ending", "form"),
    [("pass-time", {"span": "scene"}), ("pass-time", {"span": "day"}), ("scene-come-to-blows", {})],
)
def test_what_an_intrigue_changed_starts_the_next_however_it_ended(table, ending, form):
    aldo, bryn = knights(table)
    intrigue(table)
    roll(table.ada, aldo, "deed:shield-of-reputation", table.npc, 3, 3, 3, 3)
    table.nora.does(ending, **form)
    table.nora.does("pass-time", span="scene")
    intrigue(table)
    assert [in_use(table, each) for each in (aldo, bryn)] == ["amiable", "indifferent"]


def test_undoing_the_roll_takes_it_back(table):
    aldo, _ = knights(table)
    feels(table, aldo, "dislike")
    intrigue(table)
    roll(table.ada, aldo, "deed:shield-of-reputation", table.npc, 3, 3, 3, 3)
    assert lasting(table, aldo) == "indifferent"
    strike(table, last_roll())
    assert (in_use(table, aldo), lasting(table, aldo)) == ("dislike", "dislike")


def test_destiny_moves_the_disposition_toward_its_user(table):
    aldo, bryn = knights(table)
    intrigue(table)
    table.ben.does("character-destiny-use", bryn, use="sway", target=table.npc.pk)
    assert [lasting(table, each) for each in (aldo, bryn)] == ["indifferent", "amiable"]


def test_a_defeat_is_remembered_until_it_is_undone(table):
    aldo, bryn = knights(table)
    intrigue(table)
    defeat(table, aldo, "taunt")
    assert [lasting(table, each) for each in (aldo, bryn)] == ["dislike", "indifferent"]
    assert "toward Ser Aldo is now Dislike" in table.nora.reads("log", q="disposition")
    assert "is now" not in table.ada.reads("log", q="disposition")
    strike(table, latest("defeats Harl"))
    assert (in_use(table, aldo), lasting(table, aldo)) == ("indifferent", "indifferent")


def test_a_seduction_wears_off_as_days_pass(table):
    aldo, _ = knights(table)
    intrigue(table)
    defeat(table, aldo, "seduce")
    seen = [lasting(table, aldo)]
    for days in (1, 9):
        passing = calendar.pass_days(days, by=table.nora.seat)
        seen.append(lasting(table, aldo))
    strike(table, passing)
    assert [*seen, lasting(table, aldo)] == ["friendly", "amiable", "dislike", "amiable"]


def test_a_newcomer_changes_nothing_between_those_who_were_there(table):
    aldo, bryn = knights(table)
    feels(table, bryn, "friendly")
    intrigue(table, aldo)
    # As an upgrade leaves an intrigue that is running.
    Participant.objects.filter(character=table.npc).update(disposition="malicious", dispositions={})
    scene_setup.join([now(bryn)], by=table.nora.seat)
    assert [in_use(table, each) for each in (aldo, bryn)] == ["malicious", "friendly"]


def test_a_starting_shift_is_not_remembered(table):
    aldo, bryn = knights(table)
    improved(table.npc, "haughty", ranks={"status": 5})
    improved(bryn, "reviled", ranks={"status": 5})
    feels(table, aldo, "friendly")
    for _ in range(2):
        intrigue(table)
        assert in_use(table, aldo) == "dislike"
        roll(table.nora, table.npc, "technique:convince", bryn, 2, 3)
        assert last_roll().payload_as(Rolled).roll.total == 5 - 2
        roll(table.nora, bryn, "technique:convince", table.npc, 6, 6, modifier=8)  # Defense 10
        assert waiting().amount == 9 - 5
        table.nora.does("scene-answer", waiting(), answer="set-aside")
        table.nora.does("pass-time", span="scene")
    assert [lasting(table, each) for each in (aldo, bryn)] == ["friendly", "indifferent"]


def test_the_narrator_sets_one_for_good_or_for_this_intrigue(table):
    aldo, bryn = knights(table)
    intrigue(table)
    for each, choice in ((aldo, "malicious"), (bryn, "friendly:now")):
        table.nora.does("scene-disposition", part(table.npc), toward=each.pk, disposition=choice)
    table.nora.does("scene-stance", part(table.npc), objective="Silver")
    assert [in_use(table, each) for each in (aldo, bryn)] == ["malicious", "friendly"]
    assert [lasting(table, each) for each in (aldo, bryn)] == ["malicious", "indifferent"]
    assert "After this intrigue: Indifferent" in table.nora.reads(
        "scene", acting=part(table.npc).pk
    )


def test_someone_who_joins_later_is_met_as_remembered(table):
    aldo, bryn = knights(table)
    feels(table, bryn, "malicious")
    intrigue(table, aldo)
    table.nora.does("scene-join", characters=bryn.pk)
    assert in_use(table, bryn) == "malicious"


def test_read_target_tells_only_the_readers_own(table):
    aldo, bryn = knights(table)
    feels(table, aldo, "friendly")
    feels(table, bryn, "malicious")
    intrigue(table)
    roll(table.ada, aldo, "deed:read-target", table.npc, 6, 6, 6)
    assert "Harl is Friendly toward Ser Aldo." in table.ada.reads("log")
    assert "Malicious" not in table.ada.reads("log") + table.ben.reads("log")
    assert "Friendly" not in table.ben.reads("log")


@pytest.mark.parametrize("visibility", ["known", "open"])
def test_a_player_hears_the_same_whatever_the_disposition(table, visibility):
    aldo, _ = knights(table)
    improved(table.npc, visibility=visibility)
    heard = []
    for disposition in ("affectionate", "malicious"):
        intrigue(table)
        since = Event.objects.first()
        feels(table, aldo, disposition)
        assert tags_for(table.ada, since) == set()
        page = table.ada.get("scene").context["page"]
        chances = [(each.pool, each.chance) for each in page.acting.attacks]
        roll(table.ada, aldo, "deed:shield-of-reputation", table.npc, 3, 3, 3, 3)
        this_scene = f"{Event.objects.first().scene_id}.log"
        heard.append((chances, tags_for(table.ada, since) - {this_scene}))
        table.nora.does("pass-time", span="scene")
    assert heard[0] == heard[1]


def test_an_intrigue_from_before_dispositions_were_kept_has_one_for_everyone(table):
    aldo, bryn = knights(table)
    intrigue(table)
    Participant.objects.filter(character=table.npc).update(dispositions={}, disposition="dislike")
    roll(table.ada, aldo, "deed:shield-of-reputation", table.npc, 3, 3, 3, 3)
    assert [in_use(table, each) for each in (aldo, bryn)] == ["indifferent", "indifferent"]
    assert not LastingDisposition.objects.exists()
