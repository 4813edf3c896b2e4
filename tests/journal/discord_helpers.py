"""Posting without a server's sender, and without its waits."""

import asyncio

from campaigns.models import Event
from journal.discord import client, deliveries, kinds, lines
from journal.discord.answers import Answer, Result
from journal.discord.news import LEFT_OUT
from journal.models import PostedEvent, Webhook
from tests.table import rolling

EVERY_KIND = list(kinds.EVENTS)


def connect(table, discord, *chosen):
    table.nora.does("discord-connect", address=discord.address(), kinds=chosen or EVERY_KIND)


def let_time_pass():
    Webhook.objects.update(limited_until=None, retry_at=None, leased_until=None)


def send_one(table):
    """Whether there was a message to try."""
    let_time_pass()
    due = deliveries.take(table.campaign.pk)
    if isinstance(due, deliveries.Delivery):
        deliveries.settle(due, asyncio.run(client.post(due.address, due.message.text)))
        return True
    return due == 0 and send_one(table)


def send_all(table):
    assert any(not send_one(table) for _ in range(100)), "the queue never empties"


def throw(person, label, **more):
    with rolling(4):
        person.does("tray-roll", written="1d6", label=label, **more)


def news(table, discord):
    """What is posted by now, since the last time that this was asked."""
    send_all(table)
    return "\n".join(discord.channels.pop(1, []))


def everything_posted(campaign):
    """The whole log as the sender takes it with every kind on, and each post once undone."""
    since_ever = {f"{kind}_after": 0 for kind in EVERY_KIND}
    Webhook.objects.update(is_stopped=False, cursor=0, **since_ever)
    said = []
    while isinstance(due := deliveries.take(campaign.pk), deliveries.Delivery):
        said.append(due.message.text)
        deliveries.settle(due, Answer(Result.POSTED))
        let_time_pass()
    assert LEFT_OUT not in "".join(said)
    for event in campaign.events.filter(number__in=PostedEvent.objects.values("number")):
        said += lines.lines_of(Event(undoes=event))
    # As a reader sees it, so that no escape hides a canary.
    return "\n".join(said).replace("\\", "").replace("\u200b", "")
