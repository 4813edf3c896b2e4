"""What comes of each answer, what the Narrator is told, and who never sees the address."""

import logging
import socket
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.db import connection

from config.deleting.rows import delete_rows
from journal.discord import client, deliveries
from journal.discord.answers import Answer, Result
from journal.models import PostedEvent, Webhook
from tests.journal.discord_helpers import connect, let_time_pass, news, send_one, throw
from tests.journal.discord_stand_in import TOKEN, answer, endless, hang, hang_up
from tests.journal.session_helpers import end

pytestmark = pytest.mark.filterwarnings("ignore:StreamingHttpResponse")


@pytest.fixture
def table(table, discord):
    """Connected, with one roll waiting."""
    connect(table, discord)
    throw(table.ada, "First")
    return table


def stored_wait(column):
    hook = Webhook.objects.get()
    return (getattr(hook, column) - (hook.failed_at or hook.posted_at)).total_seconds()


@pytest.mark.parametrize(
    ("does", "told"),
    [
        (answer(500), "Discord had a problem of its own (error 500)."),
        (answer(403), "Discord did not let this server post (error 403)."),
        (answer(307, Location=f"/api/v10/webhooks/2/{TOKEN}"), "Redirects are never followed."),
        (hang_up, "The connection to Discord broke"),
        (hang, "Discord did not answer within"),
        (endless(b"HTTP/1.1 200 OK\r\nSlow: ", b"a", 0.02), "Discord did not answer within"),
        (endless(b"HTTP/1.1 403 No\r\n\r\n", b"a", 0.02), "(error 403)"),
    ],
    ids=["fails", "forbids", "redirects", "hangs up", "hangs", "dribbles", "dribbles a body"],
)
def test_a_failure_is_shown_and_the_message_is_sent_again(table, discord, monkeypatch, does, told):
    discord.will(does)
    with monkeypatch.context() as patched:
        patched.setattr(client, "TIME_LIMIT_SECONDS", 1)
        send_one(table)
    page = table.nora.reads("settings")
    assert told in page
    assert "Messages are waiting" in page
    assert news(table, discord).count("First") == 1
    assert [each.hook for each in discord.requests] == [1, 1]
    assert "Messages are waiting" not in table.nora.reads("settings")


def test_only_the_start_of_an_endless_answer_is_read(table, discord, monkeypatch):
    monkeypatch.setattr(client, "TIME_LIMIT_SECONDS", None)
    discord.will(endless(b"HTTP/1.1 403 No\r\n\r\n", b"a" * 4096, 0.001))
    send_one(table)
    assert "(error 403)" in table.nora.reads("settings")


def test_a_host_that_cannot_be_reached_is_reported(table, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.WEBHOOK_HOSTS = [origin := f"http://127.0.0.1:{deaf.getsockname()[1]}"]
        table.nora.does("discord-connect", address=f"{origin}/api/webhooks/1/{TOKEN}")
        table.nora.does("discord-test")
        send_one(table)
    page = table.nora.reads("settings")
    assert "The test message was not posted" in page
    assert "Discord could not be reached" in page


def test_the_wait_after_a_failure_doubles_up_to_five_minutes(table, discord):
    waits = []
    for _ in range(10):
        discord.will(answer(502))
        send_one(table)
        waits.append(stored_wait("retry_at"))
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300]


def test_a_rate_limit_holds_back_even_the_test_message(table, discord):
    discord.will(answer(429, {"retry_after": 1336.5, "global": False}, Retry_After=1337))
    send_one(table)
    assert stored_wait("limited_until") == 1336.5
    table.nora.does("discord-test")
    assert deliveries.take(table.campaign.pk) > 1000
    assert "a wait of 23 minutes" in table.nora.reads("settings")
    said = news(table, discord)
    assert said.index("This is a test") < said.index("First")


def test_a_used_up_limit_is_waited_out_before_the_next_message(table, discord):
    discord.will(answer(200, X_RateLimit_Remaining=0, X_RateLimit_Reset_After=600))
    send_one(table)
    throw(table.ada, "Second")
    assert deliveries.take(table.campaign.pk) > 500


@pytest.mark.parametrize("is_global", [True, False])
def test_only_a_global_limit_holds_back_another_campaign(table, discord, is_global):
    other = table.otto.seat.campaign
    Webhook.objects.create(campaign=other, address=discord.address(2), cursor=0, test="waiting")
    discord.will(answer(429, {"retry_after": 600, "global": is_global}))
    send_one(table)
    assert isinstance(deliveries.take(other.pk), float) == is_global


@pytest.mark.parametrize(
    ("does", "told"),
    [
        (answer(404, {"code": 10015}), "It may have been deleted."),
        (answer(401, {"code": 50027}), "Discord does not accept the address."),
        (answer(400, {"code": 220001}), "The channel is a forum."),
    ],
    ids=["deleted", "wrong token", "forum"],
)
def test_a_dead_webhook_is_never_tried_again_and_the_narrator_is_told(table, discord, does, told):
    discord.will(does)
    send_one(table)
    throw(table.ada, "Second")
    assert "stopped" in table.nora.is_refused("discord-test")
    assert (news(table, discord), len(discord.requests)) == ("", 1)
    assert told in table.nora.reads("settings")
    assert told in table.nora.reads("campaign")
    assert told not in table.ada.reads("campaign")
    connect(table, discord)
    throw(table.ada, "Third")
    assert news(table, discord) == "**Ada** · Third: 4.\n-# 1d6 · 4"


@pytest.mark.parametrize("pieces_posted", [0, 1])
def test_a_new_address_gets_the_recaps_that_the_dead_one_missed(table, discord, pieces_posted):
    end(table, recap="Long ago.")
    news(table, discord)
    end(table, recap="We set out. " + "We rode north. " * 200)
    for _ in range(pieces_posted):
        send_one(table)
    discord.will(answer(404, {"code": 10015}))
    news(table, discord)
    throw(table.ada, "Missed")
    end(table, recap="We came home.")
    connect(table, discord)
    said = news(table, discord)
    assert said.startswith("## Recap of session 2\nWe set out.")
    assert said.endswith("We rode north.\n## Recap of session 3\nWe came home.")


def test_a_host_that_the_owner_no_longer_lists_gets_nothing(table, discord, settings):
    settings.WEBHOOK_HOSTS = []
    send_one(table)
    assert discord.requests == []
    assert "no longer allows" in table.nora.reads("settings")


def test_a_refused_message_loses_only_the_event_at_fault(table, discord):
    discord.blocked_word = "Rude"
    for label in ("Rude", "Third"):
        throw(table.ada, label)
    assert news(table, discord).split("\n")[::2] == ["**Ada** · First: 4.", "**Ada** · Third: 4."]
    assert "moderation blocked" in table.nora.reads("settings")


def test_a_long_recap_goes_in_pieces_and_none_is_repeated_after_a_failure(table, discord):
    assert "First" in news(table, discord)
    told = [f"Day {day}: " + "we rode north. " * 30 + "Then we slept." for day in range(10)]
    end(table, recap="\n\n".join(told))
    throw(table.ada, "After")
    send_one(table)
    discord.will(answer(503))
    lines = [each for each in news(table, discord).split("\n") if each]
    assert lines[1:-1] == [*told, "**Ada** · After: 4."]


def test_the_rest_of_a_recap_is_dropped_once_its_ending_is_undone(table, discord):
    news(table, discord)
    session = end(table, recap="We rode north. " * 300)
    send_one(table), send_one(table)
    discord.channels.clear()
    table.nora.does("session-undo", event=session.ending.pk)
    said = news(table, discord)
    assert said.startswith("**Undone:**")
    assert "We rode" not in said


def test_one_process_sends_at_a_time_and_a_killed_ones_lease_runs_out(table):
    killed = deliveries.take(table.campaign.pk)
    assert isinstance(deliveries.take(table.campaign.pk), float)
    let_time_pass()
    again = deliveries.take(table.campaign.pk)
    assert again.message == killed.message
    for each in (killed, again, again):
        deliveries.settle(each, Answer(Result.POSTED))
    assert PostedEvent.objects.count() == 1


def test_an_answer_for_the_old_address_does_not_stop_the_new_one(table, discord):
    old = deliveries.take(table.campaign.pk)
    table.nora.does("discord-connect", address=discord.address(2), kinds="rolls")
    deliveries.settle(old, Answer(Result.STOPPED, "Gone."))
    assert not Webhook.objects.get().is_stopped


def test_pasting_the_same_address_again_loses_nothing_that_waits(table, discord):
    connect(table, discord)
    assert "First" in news(table, discord)


def test_the_test_button_sends_nothing_itself(table, discord):
    table.nora.does("discord-test")
    assert discord.requests == []
    assert "Sending the test message" in table.nora.reads("settings")
    send_one(table)
    assert "The test message was posted" in table.nora.reads("settings")


def test_an_archived_campaign_posts_nothing_and_can_be_disconnected(table, discord):
    table.nora.does("archive-campaign")
    assert news(table, discord) == ""
    table.nora.does("discord-remove")
    assert not Webhook.objects.exists()


def test_deleting_a_campaign_deletes_its_address(table, discord):
    news(table, discord)
    delete_rows(table.campaign.pk)
    assert (Webhook.objects.count(), PostedEvent.objects.count()) == (0, 0)
    assert deliveries.take(table.campaign.pk) is None


def test_a_very_long_address_is_refused(table):
    assert "at most 500" in table.nora.is_refused("discord-connect", address="a" * 501)


def test_the_address_is_in_its_own_row_and_nowhere_else(table, discord, caplog):
    caplog.set_level(logging.DEBUG)
    nora, form = table.nora, {"address": discord.address(2), "kinds": "rolls", "key": "once"}
    seen = [nora.does("discord-connect", **form).content for _ in range(2)]
    seen.append(nora.post("discord-connect", address=f"{discord.address()}/oops").content)
    throw(table.ada, "Second")
    discord.will(answer(400, {"message": discord.address()}), hook=2)
    send_one(table)
    assert discord.requests
    for name in ("settings", "campaign", "narrator", "log", "log-csv", "log-markdown"):
        seen.append(b"".join(nora.get(name)))
    with ZipFile(BytesIO(b"".join(nora.get("export-campaign")))) as archive:
        seen += map(archive.read, archive.namelist())
    assert TOKEN[:8] not in f"{seen}{caplog.text}"
    with connection.cursor() as cursor:
        holding = []
        for model in apps.get_models():
            cursor.execute(
                f"SELECT FROM {model._meta.db_table} whole WHERE strpos(whole::text, %s) > 0",
                [TOKEN[:8]],
            )
            holding += [model] * cursor.rowcount
    assert holding == [Webhook]
    assert table.ada.get("settings").status_code == 403
    assert nora.get("settings", **{"as": table.ada.seat.pk}).status_code == 403
