"""The limits, and who is let in before a byte of their request is read."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

PHONES = 24
CONNECTIONS = 96
CONNECTIONS_FROM_ONE = 48
REQUESTS = (120, 20)  # from one address: at once, and then each second
MESSAGES = (20, 2)  # from one phone, likewise
MESSAGE_BYTES = 512
PATIENCE = 10  # seconds for a request to finish, or for a phone to take what it is sent
_ADDRESSES = 1_024  # whose rate is remembered


class Allowance:
    """So many at once, and then so many each second."""

    def __init__(self, burst: int, each_second: int) -> None:
        self._burst, self._each_second = burst, each_second
        self._left, self._at = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._each_second), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Door:
    """A connection carries one request. Unless it becomes a phone's, it is dropped when patience runs out."""

    def __init__(self, inside: Callable[[], asyncio.Protocol], give_way: Callable[[], None]) -> None:
        self._inside, self._give_way = inside, give_way
        self._open: dict[asyncio.BaseTransport, tuple[str, asyncio.TimerHandle]] = {}
        self._rates: dict[str, Allowance] = {}

    def knock(self) -> asyncio.Protocol:
        self._give_way()  # or a flood would take turns with the GM's key for the interpreter
        return _Knock(self._admit)

    def let_stay(self, transport: asyncio.BaseTransport) -> None:
        if transport in self._open:
            self._open[transport][1].cancel()

    def shut(self) -> None:
        for transport in self._open:
            cast(asyncio.Transport, transport).abort()

    def _admit(self, transport: asyncio.Transport) -> None:
        address = (transport.get_extra_info("peername") or ("",))[0]
        if status := self._objection(address):
            transport.write(f"HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
            transport.close()
            return
        self._open[transport] = address, asyncio.get_running_loop().call_later(PATIENCE, transport.abort)
        handler = self._inside()
        transport.set_protocol(handler)
        handler.connection_made(transport)

    def _objection(self, address: str) -> str | None:
        if len(self._rates) > _ADDRESSES:
            self._rates.clear()
        if not self._rates.setdefault(address, Allowance(*REQUESTS)).take():
            return "429 Too Many Requests"
        self._open = {transport: entry for transport, entry in self._open.items() if not transport.is_closing()}
        from_there = sum(each == address for each, _ in self._open.values())
        if len(self._open) >= CONNECTIONS or from_there >= CONNECTIONS_FROM_ONE:
            return "503 Service Unavailable"
        return None


class _Knock(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], None]) -> None:
        self._admit = admit

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._admit(cast(asyncio.Transport, transport))
