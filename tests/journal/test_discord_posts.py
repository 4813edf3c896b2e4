"""What is posted, and how it reads."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from campaigns.models import Call, Subject
from characters.services.play import house_fortunes
from journal.pages.creating import create_page
from knights.services import year
from tests.characters.in_play_helpers import improved, sword
from tests.journal.discord_helpers import connect, news, throw
from tests.journal.session_helpers import end
from tests.knights.cast import knight, set_numbers
from tests.loaded_dice import always
from tests.scenes.scene_helpers import TWO_DEGREES, duel, end_turn, roll, strike
from tests.table import rolling


def test_a_roll_is_posted_with_its_dice_and_with_mentions_and_previews_off(table, discord):
    throw(table.ada, "Before")
    connect(table, discord)
    with rolling(6, 5, 2):
        table.ada.does("tray-roll", written="2D+1B", label="@everyone *climbs*", difficulty=9)
    assert news(table, discord) == (
        "**Ada** · @\u200beveryone \\*climbs\\*: 11 against Challenging (9). Marginal success.\n"
        "-# 2D+1B · 6, 5, 2 (dropped)"
    )
    [sent] = discord.requests
    assert (sent.body["allowed_mentions"], sent.body["flags"]) == ({"parse": []}, 4)
    assert sent.path.endswith("?wait=true")
    assert sent.headers["User-Agent"].startswith("DiscordBot (")


def test_private_and_secret_rolls_are_not_posted(table, discord):
    connect(table, discord)
    throw(table.ada, "Private", audience="private")
    throw(table.nora, "Secret", audience="secret")
    strike(table, table.last_event)
    assert news(table, discord) == ""


@pytest.mark.parametrize("visibility", ["hidden", "known"])
def test_a_roll_that_waits_is_dropped_if_its_npc_is_no_longer_open(table, discord, visibility):
    npc = improved(table.character(), player=None)
    connect(table, discord)
    table.nora.does("character-roll", npc, test="awareness")
    assert table.last_event.audience == "public"
    Subject.objects.filter(pk=npc.pk).update(visibility=visibility)
    assert news(table, discord) == ""


def test_turning_a_kind_on_does_not_post_its_past(table, discord):
    connect(table, discord, "recaps")
    throw(table.ada, "Earlier")
    table.nora.does("discord-choose", kinds=["rolls"])
    throw(table.ada, "Later")
    assert news(table, discord).count("**Ada**") == 1
    assert "Later" in discord.requests[0].text


def test_only_the_undo_of_something_posted_is_posted(table, discord):
    throw(table.ada, "Old")
    old = table.last_event
    connect(table, discord)
    throw(table.ada, "Posted")
    posted = table.last_event
    assert "Posted" in news(table, discord)
    throw(table.ada, "Slip")
    for each in (table.last_event, old, posted):
        strike(table, each)
    assert news(table, discord) == "**Undone:** **Ada** · ~~Posted: 4.~~"


def test_an_undo_is_not_posted_once_its_kind_is_turned_off(table, discord):
    connect(table, discord)
    throw(table.ada, "Posted")
    posted = table.last_event
    assert "Posted" in news(table, discord)
    table.nora.does("discord-choose", kinds=["recaps"])
    strike(table, posted)
    assert news(table, discord) == ""


def test_a_house_fortune_is_a_house_event(table, discord):
    house = table.house
    improved(table.character(), house=house, is_steward=True)
    connect(table, discord, "house")
    throw(table.ada, "No house event")
    house_fortunes.roll(house, 0, table.campaign.month, by=table.nora.seat, dice=always(4))
    said = news(table, discord)
    assert said.startswith(f"**{house}** · ")
    assert "House Fortunes" in said
    assert "No house event" not in said
    table.nora.does("set-date", month=3, year=299)
    assert news(table, discord) == ""


def test_only_the_present_turn_is_posted_and_an_undo_brings_the_last_one_back(table, discord):
    connect(table, discord, "turns")
    duel(table)
    assert news(table, discord) == "Round 1: it is **Ser Aldo**’s turn (Ada)."
    for _ in range(3):
        end_turn(table)
    assert news(table, discord) == "Round 2: it is **The Foe**’s turn (Ben)."
    strike(table, table.last_event)
    assert news(table, discord) == (
        "**Undone:** the change of turn.\nRound 2: it is **Ser Aldo**’s turn (Ada)."
    )
    end_turn(table)
    table.nora.does("pass-time", span="scene")
    assert news(table, discord) == ""


def test_a_hidden_foe_is_not_named(table, discord):
    mine, foe = duel(table, hidden=True)
    connect(table, discord)
    Subject.objects.filter(pk=foe.pk).update(visibility="hidden")
    end_turn(table)
    assert news(table, discord) == "Round 1: it is the Narrator’s turn."
    end_turn(table)
    roll(table.ada, mine, sword(mine), foe, *TWO_DEGREES)
    said = news(table, discord)
    assert "15 against a hidden number" in said
    assert "Foe" not in said


def test_pendragon_posts_calls_rolls_and_winter_but_no_hidden_modifier(round_table, discord):
    table, mine = round_table, knight(round_table)
    set_numbers(mine, "skill", {"awareness": 18})
    connect(table, discord)
    table.nora.does(
        "call-for", test="skill:awareness", number=19, hides_number="on", subjects=mine.pk
    )
    assert news(table, discord) == f"The Narrator asks {mine} to roll Awareness. Hidden modifier."
    with rolling(2):
        table.ada.does("knight-roll", mine, stat="skill:awareness", call=Call.objects.get().pk)
    said = news(table, discord)
    assert said.startswith(f"**{mine}** · Awareness, with a hidden modifier: Success.")
    assert not any(each.isdigit() for each in said.removeprefix(f"**{mine}**"))
    year.open_winter(table.campaign.month, by=table.nora.seat)
    assert "The Winter Phase" in news(table, discord)


def test_a_call_that_is_already_answered_is_not_posted(table, discord):
    mine = table.character()
    connect(table, discord, "turns")
    table.nora.does("call-for", test="awareness", number=9, subjects=mine.pk)
    table.ada.does("character-roll", mine, test="awareness", call=Call.objects.get().pk)
    assert news(table, discord) == ""


@pytest.mark.parametrize("game", ["table", "round_table"])
def test_a_recap_keeps_its_shape_and_betrays_no_hidden_page(request, game, discord):
    table = request.getfixturevalue(game)
    create_page("place", "The Silver Mine", by=table.nora.seat)
    connect(table, discord, "recaps")
    recap = "We rode to [[The Silver Mine|a cave]].\n\n# Loot\n\n- A `*ring*`\n- <@1>\n\nThe end."
    end(table, title="The *pass*", recap=recap)
    assert news(table, discord).split("\n") == [
        r"## Recap of session 1: The \*pass\*",
        "We rode to a cave.",
        "",
        "### Loot",
        r"- A \*ring\*",
        "- \\<@\u200b1\\>",
        "",
        "The end.",
    ]


def test_a_numbered_list_keeps_its_numbers(table, discord):
    connect(table, discord, "recaps")
    end(table, recap="3. Ride\nnorth\n   - Fast\n4. Rest")
    assert news(table, discord).split("\n")[1:] == ["3. Ride", "   north", "- Fast", "4. Rest"]


def test_a_burst_is_joined_in_order_and_only_its_newest_hundred_are_posted(table, discord):
    connect(table, discord)
    for number in range(103):
        throw(table.ada, f"Roll number {number}")
    first, *lines = news(table, discord).split("\n")
    assert first.startswith("-# Some older events were not posted")
    assert lines[::2] == [f"**Ada** · Roll number {number}: 4." for number in range(3, 103)]
    assert len(discord.requests) == 3


def test_after_a_long_outage_the_recap_is_posted_and_old_rolls_are_not(table, discord):
    connect(table, discord)
    with patch("campaigns.services.log.timezone") as clock:
        clock.now.return_value = timezone.now() - timedelta(hours=2)
        throw(table.ada, "Stale")
        end(table, recap="We rode.")
    throw(table.ada, "Fresh")
    said = news(table, discord)
    assert "Stale" not in said
    assert said.index("not posted") < said.index("We rode.") < said.index("Fresh")
