"""The addresses at which phones can reach this machine."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import ifaddr

from twenties.api.config import Config

# Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL_PREFIXES = (
    "br-",
    "cni",
    "ipsec",
    "lxc",
    "lxd",
    "ppp",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "wg",
    "zt",
)
_VIRTUAL_WORDS = ("docker", "hyper-v", "podman", "tailscale", "vbox", "virtualbox", "vmnet", "vmware", "vpn")
_CARRIER_RANGE = IPv4Network("100.64.0.0/10")
EVERY_INTERFACE = ("0.0.0.0", "::", "")


class Interface(NamedTuple):
    name: str
    address: str


def ranked(interfaces: Iterable[Interface], default_route: str | None) -> list[str]:
    """Likeliest first. A VPN often holds the default route, so being a real network counts for more."""

    def doubt(interface: Interface) -> tuple[bool, ...]:
        name, address = interface.name.lower(), IPv4Address(interface.address)
        virtual = name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)
        unrouted = interface.address != default_route
        return address.is_link_local, virtual or address in _CARRIER_RANGE, unrouted, not address.is_private

    reachable = (it for it in interfaces if not IPv4Address(it.address).is_loopback)
    return list(dict.fromkeys(it.address for it in sorted(reachable, key=doubt)))


def local_urls(config: Config) -> list[str]:
    """Read afresh each time, since a laptop changes network."""
    if config.host not in EVERY_INTERFACE:
        hosts = [f"[{config.host}]" if ":" in config.host else config.host]
    else:
        hosts = ranked(_interfaces(), _default_route()) or ["localhost"]
    return [f"http://{host}:{config.port}" for host in hosts]


def best_url(config: Config) -> str:
    return config.public_url or local_urls(config)[0]


def is_own_machine(hostname: str) -> bool:
    """Whether a page at this host name is on the server's own machine, where no phone can follow."""
    try:
        address = ip_address(hostname)
    except ValueError:
        return hostname == "localhost" or hostname.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _interfaces() -> list[Interface]:
    adapters = ifaddr.get_adapters()
    return [Interface(it.nice_name, ip.ip) for it in adapters for ip in it.ips if isinstance(ip.ip, str)]


def _default_route() -> str | None:
    # Connecting a UDP socket only looks up a route and sends nothing. The address is reserved for examples.
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("203.0.113.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None
