"""The address of a reverse proxy or a tunnel in front of the server."""

import os
import re

from config.hosting import CannotStart

ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
USUAL_PORTS = {"http": "80", "https": "443"}


def public_url() -> str:
    """SENESCHAL_URL as a browser writes it in an Origin header, or nothing."""
    if not (typed := os.environ.get("SENESCHAL_URL", "").strip()):
        return ""
    if not (url := as_origin(typed)):
        raise CannotStart(
            "SENESCHAL_URL must be an address with no path, such as https://games.example.org."
        )
    return url


def as_origin(typed: str) -> str:
    """Nothing if it has a path, or no scheme."""
    if not (found := ORIGIN.fullmatch(typed.lower())):
        return ""
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, USUAL_PORTS[scheme]) else f":{port}")


def trusted_proxies() -> str:
    return os.environ.get("SENESCHAL_PROXY") or "127.0.0.1,::1,::ffff:127.0.0.1"
