"""The GM's screen with sharing on, and phones that speak the page's protocol without a browser."""

import asyncio
import http.client
import json
import queue
import secrets
import time
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.sync.client import connect

from asalto.share.protocol import Hello
from asalto.ui import phones
from tests.support.game import PARTY
from tests.support.screen import Screen

PATIENCE = 20  # seconds


def fetch(link, path="", method="GET", **headers):
    url = urlsplit(link)
    connection = http.client.HTTPConnection(url.netloc, timeout=PATIENCE)
    try:
        connection.request(method, path if path.startswith("/") else url.path + path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def open_socket(link, **options):
    options = {"origin": f"http://{urlsplit(link).netloc}", "proxy": None, "close_timeout": 1, **options}
    return connect(link.replace("http", "ws", 1) + "live", **options)


def until(condition, *steps):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never came to pass"
        for step in steps:
            step()


def catch_up(sharing, phone):
    """Until the phone has the latest frame."""

    async def frame():  # only the server's thread may work one out
        return sharing._server._frames.of(Hello(phone.token, phone.language))

    due = asyncio.run_coroutine_threadsafe(frame(), sharing._server._loop).result()
    until(lambda: phone.received[-1] == due, phone.listen)


class Phone:
    def __init__(self, link, token=None, language="en"):
        self.token, self.language = token or secrets.token_hex(16), language
        self.socket = open_socket(link).__enter__()
        self.received, self.parts = [], []
        self.say("hello", token=self.token, language=language)
        until(lambda: self.received, self.listen)

    def say(self, what, **fields):
        self.socket.send(json.dumps({"say": what, **fields}))

    def answer(self, text, ticket=None):
        self.say("answer", ticket=ticket or self.own["question"]["ticket"], text=text)

    @property
    def offers(self):
        return {offer["label"]: [step["choices"] for step in offer["steps"]] for offer in self.own["offers"]}

    def asking(self, label, *choices):
        """What the page sends after those taps."""
        [offer] = [each for each in self.own["offers"] if each["label"] == label]
        picks = [step["choices"].index(choice) for step, choice in zip(offer["steps"], choices, strict=True)]
        return {"ticket": offer["ticket"], "picks": picks}

    def listen(self):
        with suppress(TimeoutError):
            while True:
                if frame := self.socket.recv(0.002):
                    (self.parts if frame.startswith('{"part"') else self.received).append(frame)

    def read_back(self, part):
        before = len(self.parts)
        self.say("earlier", part=part)
        until(lambda: len(self.parts) > before, self.listen)
        return [text for _, text, *_ in json.loads(self.parts[-1])["lines"]]

    @property
    def log(self):
        return [text for _, text, *_ in self.table["log"]]

    @property
    def table(self):
        return json.loads(self.received[-1])["table"]

    @property
    def own(self):
        return json.loads(self.received[-1])["own"]


class Table(Screen):
    def __init__(self, game, saves, language="en"):
        if not game.world.characters:
            game.play(*PARTY, "add Ghoul hp 7431 dex 12 damage 1d6", "dice players")
        super().__init__(game.session, saves, language, (80, 24))
        self.game, self.phones = game, []
        self.type(":share⏎⎋")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        phones.stop(self.state)
        for phone in self.phones:
            phone.socket.close()

    @property
    def link(self):
        return self.state.sharing.link

    def attend(self):
        """Does what the server has asked of the GM's thread."""
        with suppress(queue.Empty):
            while True:
                self._delivered.get(timeout=0.002)()
        self.settle()

    def until(self, condition):
        until(condition, self.attend, *(phone.listen for phone in self.phones))

    def phone(self, name=None, **options):
        """With a name, it asks for that character and is allowed."""
        self.phones.append(phone := Phone(self.link, **options))
        if name:
            phone.say("claim", name=name)
            self.until(lambda: f"allows {name}" in self.text)
            self.type("+")
            self.until(lambda: phone.own["sheet"])
        return phone
