"""The names under which browsers can reach this machine."""

import socket
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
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
    """The names that a server bound to `host` answers to, the one to hand out first."""
    local = ["127.0.0.1", "localhost", "[::1]"]
    if host in EVERYWHERE:
        machine = socket.gethostname().removesuffix(".local")
        return [*network_addresses(), *local, machine, f"{machine}.local"]
    return [f"[{host}]" if ":" in host else host, *local]
