"""Where to listen. The address is read from this machine's own adapters, and nothing is contacted."""

import errno
import os
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from asalto.engine import Refusal
from asalto.files import reason

PORT = 8642
# Containers, virtual machines and tunnels have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp)|virtual|vmware|hyper-v|vpn",
    re.IGNORECASE,
)
_SETTING = re.compile(r"(?P<host>[A-Za-z0-9.-]*)(?::(?P<port>[0-9]{1,5}))?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def private_addresses() -> list[str]:
    """This machine's, the likeliest to be on the table's network first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and (address := IPv4Address(ip.ip)).is_private
        and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return [host for *_, host in sorted(found)]


def wanted() -> Address:
    """By `ASALTO_SHARE=HOST:PORT`, either part of which may be left out."""
    setting = os.environ.get("ASALTO_SHARE", "").strip()
    parts = _SETTING.fullmatch(setting)
    if not parts or int(parts["port"] or 0) > 65_535:
        raise Refusal("share.setting", word=setting)
    port = int(parts["port"] or PORT)
    if parts["host"] in ("", "0.0.0.0"):  # a link needs one address, and the other networks are not the table's
        if not (hosts := private_addresses()):
            raise Refusal("share.no-network")
        return Address(hosts[0], port)
    return Address(parts["host"].lower(), port)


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
