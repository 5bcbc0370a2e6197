"""The web server. It has a thread and an event loop of its own, so that no phone can hold up a key."""

import asyncio
import hashlib
import hmac
import logging
import socket
import threading
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Protocol

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from asalto.share import admission, frames as share_frames
from asalto.share.address import Address
from asalto.share.frames import Frames, Part
from asalto.share.protocol import DECODER, Earlier, Hello, SeatRequest

BEAT = 5  # seconds: a phone that hears nothing for longer knows that it is out of touch
_KINDS = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# What aiohttp would say of a bad request must not be printed over the screen, and may hold the secret.
_UNHEARD = logging.Logger("asalto.share", logging.CRITICAL + 1)


class Listener(Protocol):
    """It is called on the server's thread."""

    def heard(self, token: str, request: SeatRequest) -> None: ...

    def counted(self, tokens: frozenset[str]) -> None: ...

    def failed(self, error: Exception) -> None: ...

    def beat(self) -> None:
        """Now and then."""

    def give_way(self) -> None:
        """Waits for a moment if the GM has just pressed a key."""


@dataclass(eq=False)
class _Phone:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    hello: Hello | None = None
    behind: asyncio.Event = field(default_factory=asyncio.Event)
    parts: Iterator[Part] | None = None  # what is left of the story that it is reading back through
    wanted: int | None = None  # the part that it waits for


class Server:
    def __init__(self, listening: socket.socket, address: Address, secret: str, listener: Listener) -> None:
        self._secret = secret.encode()
        self._host = str(address).removesuffix(":80")  # as browsers write it
        self._listener = listener
        self._frames: Frames | None = None
        self._phones: set[_Phone] = set()
        page = files("asalto.share") / "page"
        kinds = ((file, _KINDS.get(file.name.rpartition(".")[2])) for file in page.iterdir())
        self._files = {file.name: (file.read_bytes(), kind) for file, kind in kinds if kind}
        self._files[""] = (page / "index.html").read_bytes(), "text/html"
        self._stale = share_frames.stale_link((page / "stale.html").read_text("utf-8"))
        style = b64encode(hashlib.sha256(self._stale.split(b"style>")[1].removesuffix(b"</")).digest()).decode()
        self._files["words.json"] = share_frames.words(), "application/json"
        self._headers = {
            # Older Safari does not count a page's own WebSocket as 'self'.
            "Content-Security-Policy": (
                f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{style}'; img-src 'self'; "
                f"connect-src 'self' ws://{self._host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Cache-Control": "no-store",
            "Server": "Asalto",
        }
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda *_: None)  # dropped connections, which are the phones' affair
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listening,), name="share", daemon=True)
        self._thread.start()

    def show(self, frames: Frames) -> None:
        """From any thread. A phone that is behind skips to the latest."""
        self._frames = frames
        self._call(self._wake)

    def close(self) -> None:
        """From any thread. The port is free when it returns."""
        self._call(self._closing.set)
        self._thread.join()

    def _call(self, act: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # it has closed
            self._loop.call_soon_threadsafe(act)

    def _wake(self) -> None:
        for phone in self._phones:
            phone.behind.set()

    def _run(self, listening: socket.socket) -> None:
        with listening, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listening))

    async def _serve(self, listening: socket.socket) -> None:
        inside = web.Server(self._respond, logger=_UNHEARD, access_log=None, auto_decompress=False, lingering_time=0)
        self._door = admission.Door(inside, self._listener.give_way)
        server = await self._loop.create_server(self._door.knock, sock=listening)
        while not await _is_set(self._closing, self._loop.time() + BEAT):
            self._listener.beat()
        server.close()
        self._door.shut()

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.path.removeprefix("/").partition("/")
        origin = request.headers.get("Origin")
        if not hmac.compare_digest(secret.encode(errors="replace"), self._secret):
            return self._reply(404, self._stale, "text/html")
        if request.headers.get("Host", "").lower() != self._host or origin not in (None, f"http://{self._host}"):
            return self._reply(403)
        if request.method != "GET" or request.body_exists:
            return self._reply(405, Allow="GET")
        if not slash:
            return self._reply(308, Location=f"/{secret}/")
        if name == "live":
            return await self._attend(request) if origin else self._reply(403)
        return self._reply(200, *self._files[name]) if name in self._files else self._reply(404)

    def _reply(self, status: int, body: bytes = b"", kind: str = "text/plain", **headers: str) -> web.Response:
        headers |= self._headers
        response = web.Response(status=status, body=body, content_type=kind, charset="utf-8", headers=headers)
        response.force_close()
        return response

    async def _attend(self, request: web.BaseRequest) -> web.StreamResponse:
        # Pings are answered here, so that they count against the rate.
        live = web.WebSocketResponse(
            max_msg_size=admission.MESSAGE_BYTES + 1,  # the first size that is refused
            compress=False,
            autoping=False,
            heartbeat=admission.PATIENCE,
            timeout=1,
        )
        live.headers.update(self._headers)
        if not live.can_prepare(request).ok or not request.transport:
            return self._reply(400)
        if len(self._phones) >= admission.PHONES:
            return self._reply(503)
        phone = _Phone(live, request.transport)
        self._phones.add(phone)
        telling = asyncio.create_task(self._tell(phone))
        try:
            await live.prepare(request)
            await self._hear(phone)
        finally:
            telling.cancel()
            self._phones.remove(phone)
            self._count()
        return live

    async def _hear(self, phone: _Phone) -> None:
        allowance = admission.Allowance(*admission.MESSAGES)
        async for message in phone.socket:
            if not allowance.take():
                break
            if message.type is WSMsgType.PING:
                await phone.socket.pong(message.data)
            elif message.type is not WSMsgType.PONG and not self._take(phone, message.data):
                break
        await phone.socket.close(code=WSCloseCode.POLICY_VIOLATION)

    def _take(self, phone: _Phone, data: object) -> bool:
        """Whether it was something that a phone may say."""
        try:
            said = DECODER.decode(data) if isinstance(data, str) else None
        except msgspec.DecodeError:
            return False
        if isinstance(said, Hello) and (phone.hello is None or phone.hello.token == said.token):
            phone.hello = said
            self._door.let_stay(phone.transport)
            self._count()
            phone.behind.set()
        elif said is None or isinstance(said, Hello) or phone.hello is None:
            return False
        elif isinstance(said, Earlier):
            phone.wanted = said.part
            phone.behind.set()
        else:
            self._listener.heard(phone.hello.token, said)
        return True

    def _count(self) -> None:
        self._listener.counted(frozenset(phone.hello.token for phone in self._phones if phone.hello))

    async def _tell(self, phone: _Phone) -> None:
        """Only what has changed for this phone is sent, and the beat is regular, so that traffic tells nothing."""
        sent, beat = "", self._loop.time() + BEAT
        try:
            while True:
                await _is_set(phone.behind, beat)
                phone.behind.clear()
                is_due = self._loop.time() >= beat
                beat = self._loop.time() + BEAT if is_due else beat
                if not phone.hello or not self._frames:
                    continue
                async with asyncio.timeout(admission.PATIENCE):
                    if (frame := self._frames.of(phone.hello)) != sent:
                        await phone.socket.send_str(sent := frame)
                    elif is_due:
                        await phone.socket.send_str("")
                if phone.wanted is not None:
                    await self._read_back(phone, phone.hello, self._frames)
        except (TimeoutError, ConnectionError):
            phone.transport.abort()
        except Exception as error:
            self._listener.failed(error)
            phone.transport.abort()

    async def _read_back(self, phone: _Phone, hello: Hello, frames: Frames) -> None:
        """A phone that has lost touch in mid-reading asks for a later part at once, so the others are passed over."""
        wanted, phone.wanted = phone.wanted or 0, None
        if not wanted or not phone.parts:
            phone.parts = frames.parts(hello)
        for part in phone.parts:
            if part.part >= wanted or not part.lines:
                async with asyncio.timeout(admission.PATIENCE):
                    await phone.socket.send_str(msgspec.json.encode(part).decode())
                return
            await asyncio.sleep(0)


async def _is_set(event: asyncio.Event, by: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(by):
            await event.wait()
    return event.is_set()
