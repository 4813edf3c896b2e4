"""Posting without a server's sender, and without its waits."""

import asyncio
from functools import reduce
from operator import or_

from campaigns.models import Event
from journal.discord import client, deliveries, kinds, lines
from journal.discord.news import public_events
from journal.models import Webhook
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
    """What each event of the log would post with every kind on, however old, and once undone."""
    covered = public_events(campaign.pk).filter(reduce(or_, kinds.EVENTS.values()))
    said = [turn.line] if (turn := lines.current_turn(campaign.pk)) else []
    for event in covered.filter(undoes=None).reverse():
        if event.scene_part != "turn":
            said += lines.lines_of(event)
        said += lines.lines_of(Event(undoes=event))
    # As a reader sees it, so that no escape hides a canary.
    return "\n".join(said).replace("\\", "").replace("\u200b", "")
