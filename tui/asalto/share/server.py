"""The web server. It has a thread and an event loop of its own, so that no phone can hold up a key."""

import asyncio
import hmac
import logging
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Protocol

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from asalto.share import admission, frames as share_frames
from asalto.share.address import Address
from asalto.share.frames import Frames
from asalto.share.protocol import DECODER, Hello, SeatRequest

BEAT = 5  # seconds: a phone that hears nothing for longer knows that it is out of touch
_FILES = {
    "": ("index.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
    "icon.svg": ("icon.svg", "image/svg+xml"),
}
# What aiohttp would say of a bad request must not be printed over the screen, and may hold the secret.
_UNHEARD = logging.Logger("asalto.share", logging.CRITICAL + 1)


class Listener(Protocol):
    """It is called on the server's thread."""

    def heard(self, token: str, request: SeatRequest) -> None: ...

    def counted(self, tokens: frozenset[str]) -> None: ...

    def failed(self, error: Exception) -> None: ...

    def give_way(self) -> None:
        """Waits for a moment if the GM has just pressed a key."""


@dataclass(eq=False)
class _Phone:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    hello: Hello | None = None
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class Server:
    def __init__(self, listening: socket.socket, address: Address, secret: str, listener: Listener) -> None:
        self._secret = secret.encode()
        self._host = str(address).removesuffix(":80")  # as browsers write it
        self._listener = listener
        self._frames: Frames | None = None
        self._phones: set[_Phone] = set()
        page = files("asalto.share") / "page"
        self._files = {path: ((page / name).read_bytes(), kind) for path, (name, kind) in _FILES.items()}
        self._files["words.json"] = share_frames.words(), "application/json"
        self._headers = {
            # Older Safari does not count a page's own WebSocket as 'self'.
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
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
        await self._closing.wait()
        server.close()
        self._door.shut()

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.path.removeprefix("/").partition("/")
        origin = request.headers.get("Origin")
        if not hmac.compare_digest(secret.encode(errors="replace"), self._secret):
            return self._reply(404, share_frames.stale_link())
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
            max_msg_size=admission.MESSAGE_BYTES,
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
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(beat):
                        await phone.behind.wait()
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
        except (TimeoutError, ConnectionError):
            phone.transport.abort()
        except Exception as error:
            self._listener.failed(error)
            phone.transport.abort()
