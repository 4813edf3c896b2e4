"""Which addresses may be posted to. No message here repeats an address, since it is a secret."""

import re
from collections.abc import Collection
from urllib.parse import parse_qs

from campaigns.problems import Refusal

DISCORD = "https://discord.com"
DISCORDS_OWN = re.compile(r"https://((www|ptb|canary)\.)?discord(app)?\.com")
# Not `urlsplit`: what is sent is built again from these parts, so no two parsers can disagree.
PARTS = re.compile(r"(?:([A-Za-z]+)://)?([^/?#]*)([^?#]*)(?:\?([^#]*))?(?:#.*)?")
PATH = re.compile(
    r"/api(?:/v\d{1,2})?/webhooks/(\d{1,20})/([\w-]{20,200})(?:/slack|/github)?/?", re.ASCII
)
SPACES = re.compile(r"[\s\u200b-\u200f\u2060\ufeff]")
WRAPPING = "<>\"'`“”‘’"
USUAL_PORTS = {"https": ":443", "http": ":80"}
HOW_TO_COPY = "In Discord, open the channel’s Integrations and choose Copy Webhook URL."


def checked(typed: str, other_hosts: Collection[str]) -> str:
    """The address in its one stored form. Every name of Discord's becomes discord.com."""
    parts = PARTS.fullmatch(SPACES.sub("", typed).strip(WRAPPING))
    assert parts  # Every part is optional.
    scheme, host, path, query = parts.groups("")
    origin = _origin(scheme.lower() or "https", host.lower(), other_hosts)
    if path.startswith("/channels/"):
        raise Refusal(f"That is a link to a channel, not a webhook address. {HOW_TO_COPY}")
    if not (found := PATH.fullmatch(path)):
        raise Refusal(f"That is not a whole webhook address. {HOW_TO_COPY}")
    # The version is fixed, since old ones give `retry_after` in milliseconds.
    return f"{origin}/api/v10/webhooks/{found[1]}/{found[2]}?wait=true{_thread(query)}"


def origin_of(address: str) -> str:
    return address.partition("/api/")[0]


def in_brief(address: str) -> str:
    """Enough to tell two webhooks apart, and none of the token."""
    origin, _, path = address.partition("/api/v10/webhooks/")
    return f"{origin.partition('://')[2]}/…{path.partition('/')[0][-4:]}/…"


def _origin(scheme: str, host: str, other_hosts: Collection[str]) -> str:
    origin = f"{scheme}://{host.removesuffix(USUAL_PORTS.get(scheme, ''))}"
    if DISCORDS_OWN.fullmatch(origin):
        return DISCORD
    if origin in other_hosts:
        return origin
    raise Refusal(
        "That is not a Discord webhook address. "
        f"A webhook address starts with {DISCORD}/api/webhooks/. {HOW_TO_COPY}"
    )


def _thread(query: str) -> str:
    given = parse_qs(query, keep_blank_values=True).get("thread_id")
    if not given:
        return ""
    if not re.fullmatch("[0-9]{1,20}", given[-1]):
        raise Refusal("The thread_id in that address must be the thread’s number, in digits.")
    return f"&thread_id={given[-1]}"
