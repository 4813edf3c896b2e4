"""What Discord's answer means. Its own words are never kept, since they might hold the address."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from campaigns.words import counted

UNSTATED_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 24 * 60 * 60

# Discord's error codes.
BLOCKED = (200000, 240000)
CANNOT_BE_POSTED_TO = {
    10003: "The channel or thread no longer exists.",
    50083: "The thread is archived.",
    160005: "The thread is locked.",
    220001: "The channel is a forum. Add ?thread_id= and the ID of a post to the address.",
}


class Result(Enum):
    POSTED = auto()
    LIMITED = auto()  # The same again, after the wait.
    FAILED = auto()  # The same again, ever more seldom.
    REFUSED = auto()  # This message will never be taken.
    STOPPED = auto()  # No message will.


@dataclass(frozen=True)
class Answer:
    result: Result
    why: str = ""
    wait: float = 0  # Seconds until the rate limit allows another request.
    is_global: bool = False  # The wait holds for all of this server's webhooks.


def read(status: int, headers: Mapping[str, str], body: bytes) -> Answer:
    """The names of `headers` are in lower case."""
    said = _fields(body)
    is_used_up = headers.get("x-ratelimit-remaining") == "0"
    wait = _seconds(headers.get("x-ratelimit-reset-after")) if is_used_up else 0
    if status == 429:
        asked = _seconds(said.get("retry_after")) or _seconds(headers.get("retry-after"))
        wait = max(wait, asked) or UNSTATED_WAIT_SECONDS
        why = f"Too many messages. Discord asked for a wait of {_in_words(wait)}."
        is_global = said.get("global") is True or "x-ratelimit-global" in headers
        return Answer(Result.LIMITED, why, wait, is_global)
    code = said.get("code")
    return Answer(*_meaning(status, code if isinstance(code, int) else 0), wait)


def _meaning(status: int, code: int) -> tuple[Result, str]:
    if 200 <= status < 300:
        return Result.POSTED, ""
    if 300 <= status < 400:
        return Result.FAILED, "Discord answered with a redirect. Redirects are never followed."
    if status >= 500:
        return Result.FAILED, f"Discord had a problem of its own (error {status})."
    if code in CANNOT_BE_POSTED_TO:
        return Result.STOPPED, CANNOT_BE_POSTED_TO[code]
    if status == 404:
        return Result.STOPPED, "Discord has no such webhook. It may have been deleted."
    if status == 401:
        return Result.STOPPED, "Discord does not accept the address. Part of it may be missing."
    if code in BLOCKED:
        return Result.REFUSED, "Discord’s moderation blocked a message. It was not posted."
    if status in (400, 413):
        return Result.REFUSED, f"Discord refused a message (error {status}). It was not posted."
    return Result.FAILED, f"Discord did not let this server post (error {status})."


def _fields(body: bytes) -> dict[str, Any]:
    try:
        said = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return said if isinstance(said, dict) else {}


def _seconds(given: Any) -> float:
    try:
        seconds = float(given)
    except (TypeError, ValueError, OverflowError):
        return 0
    return min(seconds, LONGEST_WAIT_SECONDS) if seconds > 0 else 0


def _in_words(seconds: float) -> str:
    if seconds < 120:
        return counted(math.ceil(seconds), "second")
    return counted(math.ceil(seconds / 60), "minute")
