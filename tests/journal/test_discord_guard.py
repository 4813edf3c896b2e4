"""Addresses, escapes and answers, with no database and no network."""

import asyncio
import re

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.problems import Refusal
from config.hosting import CannotStart
from config.hosting.webhook_hosts import webhook_hosts
from journal.discord import addresses, answers, client, markup
from journal.discord.answers import Result
from tests.journal.discord_stand_in import TOKEN

HOOK = f"webhooks/223704706495545344/{TOKEN}"
STORED = f"https://discord.com/api/v10/{HOOK}?wait=true"
NOT_ALLOWED = [
    f"http://discord.com/api/{HOOK}",
    f"ftp://discord.com/api/{HOOK}",
    f"https://discord.com.example.org/api/{HOOK}",
    f"https://notdiscord.com/api/{HOOK}",
    f"https://cdn.discord.com/api/{HOOK}",
    f"https://discord.com@example.org/api/{HOOK}",
    f"https://example.org\\@discord.com/api/{HOOK}",
    f"https://example.org#discord.com/api/{HOOK}",
    f"https://example.org/discord.com/api/{HOOK}",
    f"https://discord.com:8443/api/{HOOK}",
    f"https://d\u0456scord.com/api/{HOOK}",
    f"http://127.0.0.1:8000/api/{HOOK}",
    f"https://discord.com/api/{HOOK}/../../../users/@me",
    f"https://discord.com/api/{HOOK}/messages/1",
    f"https://discord.com/api/{HOOK}%2f..",
    f"https://discord.com/api/{HOOK}?thread_id=general",
    f"https://discord.com/api/webhooks/١٢٣/{TOKEN}",
    "https://discord.com/api/webhooks/223704706495545344",
    "https://discord.com/channels/1/2",
    "",
]


@pytest.mark.parametrize(
    "typed",
    [
        f"https://discord.com/api/{HOOK}",
        f" \thttps://discord.com/api/{HOOK}\u00a0\u200b\r\n",
        f"https://discord.com/api/{HOOK[:50]} {HOOK[50:]}",
        f"<https://discordapp.com/api/{HOOK}>",
        f"“https://ptb.discord.com/api/v9/{HOOK}/”",
        f"HTTPS://Canary.DiscordApp.com:443/api/v6/{HOOK}?wait=false#top",
        f"discord.com/api/{HOOK}/github",
        STORED,
    ],
)
def test_an_address_is_read_however_it_was_copied(typed):
    assert addresses.checked(typed, []) == STORED


def test_a_thread_is_kept_and_the_rest_of_the_query_is_not():
    typed = f"https://discord.com/api/{HOOK}?with_components=true&thread_id=77"
    assert addresses.checked(typed, []) == f"{STORED}&thread_id=77"


@pytest.mark.parametrize("typed", NOT_ALLOWED)
def test_any_other_address_is_refused_when_saving_and_when_sending(typed, settings):
    settings.WEBHOOK_HOSTS = ["http://127.0.0.1:9000"]
    with pytest.raises(Refusal) as refused:
        addresses.checked(typed, settings.WEBHOOK_HOSTS)
    assert TOKEN not in str(refused.value)
    attempts = []
    answer = asyncio.run(client.post(typed, "Hello", httpx.MockTransport(attempts.append)))
    assert (answer.result, attempts) == (Result.STOPPED, [])


def test_the_owner_lists_other_hosts_each_with_its_scheme_and_port(monkeypatch):
    monkeypatch.setenv("SENESCHAL_WEBHOOK_HOSTS", "Chat.example.org, http://127.0.0.1:9000/,")
    hosts = webhook_hosts()
    for origin in ("https://chat.example.org", "http://127.0.0.1:9000"):
        assert addresses.checked(f"{origin}/api/{HOOK}", hosts).startswith(f"{origin}/api/v10/")
    for typed in (f"http://chat.example.org/api/{HOOK}", "http://127.0.0.1:9000/admin/"):
        with pytest.raises(Refusal):
            addresses.checked(typed, hosts)
    monkeypatch.setenv("SENESCHAL_WEBHOOK_HOSTS", "https://chat.example.org/hooks")
    with pytest.raises(CannotStart, match="no path"):
        webhook_hosts()


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("Fighting (Axes): 14. Great, a-ha!", "Fighting (Axes): 14. Great, a-ha!"),
        (r"*a* _b_ ~~c~~ `d` ||e|| \f", r"\*a\* \_b\_ \~\~c\~\~ \`d\` \|\|e\|\| \\f"),
        ("@everyone <@1> <#2>", "@\u200beveryone \\<@\u200b1\\> \\<\\#2\\>"),
        ("[a](https://example.org)", r"\[a\](https\:\/\/example.org)"),
        (":smile: <:a:1> <t:1:R>", r"\:smile: \<\:a\:1\> \<t\:1\:R\>"),
        ("# Big", r"\# Big"),
        ("  - item", r"\- item"),
        ("-# small", r"\-\# small"),
        ("12. item", r"12\. item"),
        ("one\n> two\u2028- three", r"one \> two - three"),
        ("a\u202eb\x07", "ab"),
    ],
)
def test_what_a_user_wrote_stays_text(typed, sent):
    assert markup.escaped(typed) == sent


@given(st.lists(st.sampled_from(["*", "\\", "@", "🐺", "word ", "- ", "1. ", "End. "]), min_size=1))
def test_long_text_is_cut_to_the_limit_with_nothing_lost_and_no_escape_broken(parts):
    text = "".join(parts) * (5000 // len(parts))
    pieces = markup.written(text)
    assert all(0 < len(each.encode("utf-16-le")) <= 4000 for each in pieces)
    assert not any(re.match(r"-|\d+\.", each) for each in pieces)
    read = "".join(re.sub(r"\\(.)", r"\1", each) for each in pieces)
    assert re.sub("[ \u200b]", "", read) == text.replace(" ", "")


def test_a_long_paragraph_is_cut_after_a_sentence():
    assert all(each.endswith("dusk.") for each in markup.written("A rider comes at dusk. " * 200))


@pytest.mark.parametrize(
    ("status", "headers", "body", "wait"),
    [
        (429, {"retry-after": "65"}, b'{"retry_after": 64.57}', 64.57),
        (429, {"retry-after": "65"}, b"<html>", 65),
        (429, {}, b'{"retry_after": NaN}', 5),
        (429, {}, b'{"retry_after": -3}', 5),
        (429, {}, b'{"retry_after": 1e999}', 86400),
        (429, {}, b"[" * 16000, 5),
        (200, {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.5"}, b"", 1.5),
        (200, {"x-ratelimit-remaining": "4", "x-ratelimit-reset-after": "1.5"}, b"", 0),
    ],
    ids=lambda each: repr(each)[:24],
)
def test_the_wait_is_the_one_that_discord_states(status, headers, body, wait):
    assert answers.read(status, headers, body).wait == wait
