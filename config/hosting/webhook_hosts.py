"""The hosts, besides Discord's, that the server's owner lets campaigns post to."""

import os

from config.hosting import CannotStart
from config.hosting.public import as_origin


def webhook_hosts() -> list[str]:
    """SENESCHAL_WEBHOOK_HOSTS, each with its scheme, and its port unless that is the usual one."""
    listed = os.environ.get("SENESCHAL_WEBHOOK_HOSTS", "").replace(",", " ").split()
    origins = [as_origin(each if "://" in each else f"https://{each}") for each in listed]
    if not all(origins):
        raise CannotStart(
            "SENESCHAL_WEBHOOK_HOSTS must list hosts with no path, with commas between, "
            "such as chat.example.org,http://127.0.0.1:9000."
        )
    return origins
