"""The addresses and names under which other devices may find this machine."""

import re
import socket
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|podman|vmnet|vbox|bridge|tun|tap|utun|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|anyconnect|fortinet|pangp|nordlynx",
    re.IGNORECASE,
)
_TRANSLATED = ip_network("192.0.0.0/29")
"""What a machine calls itself on a network that has only IPv6. No other device can reach it."""
_ELSEWHERE = ("203.0.113.1", 9)
"""An address that is reserved for examples, so only the default route leads there."""
_HOME_DOMAINS = ("local", "fritz.box", "speedport.ip", "lan", "home", "home.arpa", "localdomain", "internal")


class Address(NamedTuple):
    ip: str
    adapter: str


def local_addresses() -> list[Address]:
    """Returns this machine's addresses that a phone might reach, the likeliest first.

    Virtual adapters come last even with the default route, which a VPN takes over.
    """
    found = (
        Address(one.ip, card.nice_name) for card in ifaddr.get_adapters() for one in card.ips if isinstance(one.ip, str)
    )
    default = _default_route_ip()

    def rank(one: Address) -> tuple[bool, ...]:
        virtual, public = _VIRTUAL.search(one.adapter) is not None, not ip_address(one.ip).is_private
        return virtual, public, one.ip != default, not one.ip.startswith("192.168.")

    return sorted((one for one in found if _is_reachable(one.ip)), key=rank)


def own_names() -> set[str]:
    """Returns this machine's name, alone and as home routers extend it.

    None is looked up: a website can point a name of its own at this machine, but cannot own one of these.
    """
    full = socket.gethostname().lower()
    short = full.partition(".")[0]
    return {"localhost", full, f"{full}.local", short, *(f"{short}.{domain}" for domain in _HOME_DOMAINS)}


def _is_reachable(ip: str) -> bool:
    address = ip_address(ip)
    return not (address.is_loopback or address.is_link_local or address in _TRANSLATED)


def _default_route_ip() -> str | None:
    """Returns this machine's address on its default route. The datagram socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
