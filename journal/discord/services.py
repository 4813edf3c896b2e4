"""The Narrator's changes to a webhook. The log tells the group what is posted, never where."""

from collections.abc import Collection

from django.conf import settings

from campaigns.actions import lock, one_action
from campaigns.events import SettingChanged
from campaigns.models import Seat
from campaigns.problems import Refusal
from campaigns.services.log import record
from campaigns.words import listed
from journal.discord import addresses
from journal.discord.deliveries import announce
from journal.discord.kinds import CHOICES, EVENTS, RECAPS
from journal.models import Webhook
from journal.sessions.reading import last_number

NOT_CONNECTED = "Discord is not connected. Paste a webhook address first."


@one_action()
def connect(typed: str, chosen: Collection[str], *, by: Seat) -> None:
    """Nothing that is in the log by now will be posted, but recaps that the old address missed."""
    address = addresses.checked(typed, settings.WEBHOOK_HOSTS)
    old = _locked(by)
    if not (chosen or old):
        raise Refusal("Tick at least one thing to post.")
    if old and old.address == address and not old.is_stopped:
        choose(chosen, by=by)
        return
    last = last_number(by.campaign_id)
    starts = {"cursor": last} | {f"{kind}_after": last for kind in EVENTS if kind in chosen}
    if old:
        if RECAPS in chosen and old.recaps_after is not None:
            # A recap that was cut short is posted again whole.
            starts |= {"cursor": old.cursor - bool(old.rest), "recaps_after": old.recaps_after}
        old.delete()
    Webhook.objects.create(campaign_id=by.campaign_id, address=address, **starts)
    _tell(chosen, by)


@one_action()
def choose(chosen: Collection[str], *, by: Seat) -> None:
    """A kind that is turned on starts from now."""
    if not (hook := _locked(by)):
        raise Refusal(NOT_CONNECTED)
    last = last_number(by.campaign_id)
    changed = {
        f"{kind}_after": last if kind in chosen else None
        for kind in EVENTS
        if (kind in chosen) != (hook.after(kind) is not None)
    }
    if changed:
        Webhook.objects.filter(pk=hook.pk).update(**changed)
        _tell(chosen, by)


@one_action()
def ask_for_a_test(*, by: Seat) -> None:
    """The sender posts it, at once unless Discord has asked for a wait."""
    if not (hook := _locked(by)):
        raise Refusal(NOT_CONNECTED)
    if hook.is_stopped:
        raise Refusal("Posting has stopped. Paste a new webhook address.")
    Webhook.objects.filter(pk=hook.pk).update(test=Webhook.Test.WAITING, retry_at=None)
    announce(by.campaign_id)


@one_action()
def remove(*, by: Seat) -> None:
    if not (hook := _locked(by)):
        raise Refusal("Discord is already disconnected.")
    hook.delete()
    _tell((), by)


def _locked(by: Seat) -> Webhook | None:
    lock(by)
    return Webhook.objects.select_for_update().filter(campaign=by.campaign_id).first()


def _tell(chosen: Collection[str], by: Seat) -> None:
    names = [
        each.name[0].lower() + each.name[1:]
        for each in CHOICES[by.campaign.game]
        if each.key in chosen
    ]
    text = (
        f"Now posted to Discord: {listed(names)}." if names else "Nothing is posted to Discord now."
    )
    record(by, SettingChanged(), text)
    announce(by.campaign_id)
