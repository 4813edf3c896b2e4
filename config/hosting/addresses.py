"""The names under which browsers can reach this machine."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "tun", "utun")


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone on its Wi-Fi would use first."""
    found = [
        (adapter.name.startswith(VIRTUAL_ADAPTERS), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def host_names(host: str) -> list[str]:
    """The names that a server bound to `host` answers to, besides any private name."""
    names = [in_a_url(host), *LOOPBACK]
    if names[0] not in LOOPBACK:
        machine = socket.gethostname()
        names += [machine, f"{machine}.fritz.box"]  # A common router's name for it.
    return names


def in_a_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_on_a_network(bound_to: str) -> bool:
    host = urlsplit(bound_to).hostname or ""
    return host not in ("localhost", "::1") and not host.startswith("127.")


def current_address(bound_to: str) -> str:
    """The address to hand out. A laptop gets a new one on each network that it joins."""
    bound = urlsplit(bound_to)
    if bound.hostname not in EVERYWHERE:
        return bound_to
    return f"http://{[*network_addresses(), '127.0.0.1'][0]}:{bound.port}"


def is_private_name(name: str) -> bool:
    """Nobody on the internet can own such a name, so no page can rebind it to this machine."""
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return "." not in name or name.endswith(PRIVATE_ENDINGS)
    return True
