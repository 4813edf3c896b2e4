"""Changing a roll once the dice have fallen."""

from campaigns.services import calendar, requests
from tests.characters.in_play_helpers import now, roll_options, veteran
from tests.table import rolling, text


def rolled(table, character, *faces, **plan):
    with rolling(*faces):
        offered = text(
            table.ada.does("character-roll", character, **{"test": "will", "difficulty": 9} | plan)
        )
    return character.events.filter(kind="test").first(), offered


def amend(table, event, amendment, *faces):
    with rolling(*faces):
        table.ada.does("character-amend", event.subject, event=event.pk, amendment=amendment)
    return event.followers.get(kind="test").details["roll"]


def test_lucky_rolls_again_and_keeps_the_better_as_a_linked_event(table):
    first, offered = rolled(table, veteran(table, "lucky"), 2, 2, 2)
    assert "Lucky: roll again" in offered
    assert amend(table, first, "lucky", 1, 1, 1)["total"] == 6
    first.refresh_from_db()
    assert first.details["roll"]["total"] == 6


def test_lucky_is_once_a_day(table):
    knight = veteran(table, "lucky")
    amend(table, rolled(table, knight, 2, 2, 2)[0], "lucky", 5, 5, 5)
    second, offered = rolled(table, knight, 2, 2, 2)
    assert "Lucky" not in offered
    assert "cannot change" in table.ada.is_refused(
        "character-amend", knight, event=second.pk, amendment="lucky"
    )


def test_burning_destiny_turns_a_failure_into_one_degree(table):
    knight = veteran(table)
    assert amend(table, rolled(table, knight, 1, 1, 1)[0], "burn-succeed")["degrees"] == 1
    assert (now(knight).destiny, now(knight).destiny_burned) == (3, 1)


def test_a_roll_that_spends_the_last_destiny_point_offers_none_to_burn(table):
    knight = veteran(table, destiny=1)
    assert "Burn Destiny" in rolled(table, knight, 1, 1, 1)[1]
    spending = roll_options(destiny_bonus=1)
    assert "Burn Destiny" not in rolled(table, knight, 1, 1, 1, 1, **spending)[1]


def test_only_the_latest_roll_can_be_changed_and_only_in_its_scene(table):
    knight = veteran(table)
    first, second = rolled(table, knight, 1, 1, 1)[0], rolled(table, knight, 1, 1, 1)[0]
    assert "latest roll" in table.ada.is_refused(
        "character-amend", knight, event=first.pk, amendment="burn-five"
    )
    calendar.end_scene(by=table.nora.seat)
    assert "latest roll" in table.ada.is_refused(
        "character-amend", knight, event=second.pk, amendment="burn-five"
    )


def test_a_secret_roll_does_not_close_the_players_own(table):
    knight = veteran(table)
    mine, _ = rolled(table, knight, 1, 1, 1)
    table.nora.does("character-roll", knight, test="awareness", audience="secret")
    offered = table.ada.reads("character-last-roll", knight)
    assert ("Will" in offered, "Awareness" in offered) == (True, False)
    assert amend(table, mine, "burn-five")["total"] == 8


def test_a_changed_roll_takes_over_its_consequences(table):
    knight = veteran(table, "lucky", injuries=2)
    # 3, less 2 for the injuries, misses 6 by 5: a third injury. Then 13 - 2 is two degrees.
    first, _ = rolled(table, knight, 1, 1, 1, test="deed:recover-injuries", difficulty=6)
    assert now(knight).injuries == 3
    amend(table, first, "lucky", 5, 4, 4)
    assert now(knight).injuries == 0


def test_earnings_wait_for_the_narrator_and_follow_the_changed_roll(table):
    artist = veteran(table, "artist", coin=0)
    first, _ = rolled(table, artist, 5, 4, test="deed:artist/0")
    amend(table, first, "burn-five")
    asked = artist.requests.get(kind="payout", answer="waiting")
    assert now(artist).coin == 0
    requests.grant(asked, by=table.nora.seat, version=0)
    assert now(artist).coin == 12 * 56
