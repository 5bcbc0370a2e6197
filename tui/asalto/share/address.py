"""Where to listen. The address is read from this machine's own adapters, and nothing is contacted."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from asalto.engine import Refusal
from asalto.files import reason

PORT = 8642
# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)|docker|virtual|vmware|hyper-v"
    r"|wsl|vpn|tunnel|wireguard|wintun|nordlynx|warp|tailscale|zerotier|mullvad|proton|anyconnect",
    re.IGNORECASE,
)
# The usual ranges of a home or a hotspot, the likeliest first. Docker and WSL take theirs from the last.
_HOMES = [IPv4Network(each) for each in ("192.168.0.0/16", "172.20.10.0/28", "10.0.0.0/8", "172.16.0.0/12")]
_TRANSLATED = IPv4Network("192.0.0.0/24")  # it stands for IPv4 on a network that has only IPv6, and is no way in
_SETTING = re.compile(r"(?P<host>[A-Za-z0-9.-]*)(?::(?P<port>[0-9]{1,5}))?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def private_addresses() -> list[str]:
    """This machine's, the likeliest to be on the table's network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)) or ip.network_prefix == 32, _homeliness(address), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and (address := IPv4Address(ip.ip)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified or address in _TRANSLATED)
    ]
    return [host for *_, host in sorted(found)]


def _homeliness(address: IPv4Address) -> int:
    return next((rank for rank, network in enumerate(_HOMES) if address in network), len(_HOMES))


def _setting() -> Address:
    """`ASALTO_SHARE=HOST:PORT`, either part of which may be left out."""
    setting = os.environ.get("ASALTO_SHARE", "").strip()
    parts = _SETTING.fullmatch(setting)
    if not parts or int(parts["port"] or 0) > 65_535:
        raise Refusal("share.setting", word=setting)
    host = "" if parts["host"] == "0.0.0.0" else parts["host"]  # the other networks are not the table's
    return Address(host.lower(), int(parts["port"] or PORT))


def hosts() -> list[str]:
    """Those that the link could name just now."""
    return [host] if (host := _setting().host) else private_addresses()


def wanted(chosen: str = "") -> Address:
    if not (found := hosts()):
        raise Refusal("share.no-network")
    return Address(chosen if chosen in found else found[0], _setting().port)


def listen(address: Address, last_port: int) -> socket.socket:
    """Where any port will do, the last one is tried first, so that the link stays the same."""
    if not address.port and last_port:
        with suppress(OSError):
            return socket.create_server((address.host, last_port))
    try:
        return socket.create_server(address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("share.busy", port=address.port, other=address.port % 65_535 + 1) from error
        raise Refusal("share.cannot-listen", address=str(address), why=reason(error)) from error
