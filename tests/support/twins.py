"""Two games that differ only in secrets."""

from contextlib import contextmanager
from itertools import groupby

from hypothesis import strategies as st

from asalto.engine.chance import Chance
from tests.support.game import PARTY, scratch_game
from tests.support.random_play import attempt

_CAST = (*PARTY, "weapon Carla pistol 50% 1d8 ammo 6", "set Ana san 60", "dice players")
_OGRE = "add {} hp {} dex 12 con 12 damage 1d4 sanloss 1/1d4 alias Stranger"
# Each is put to the players in both games, with a penalty or a figure in one of them only, and then cancelled.
_ASKED = """
check Ana con; check Ana int half -10; check Ana luck; check Bruno dodge; check Gil athletics; check Gil con
oppose Ana pow Ogre pow; oppose Ana str Bruno str; attack Ana Ogre knife; attack Carla Ogre pistol; attack Bruno Ana
attack Gil Hob; attack Gil Ana; harm Gil light athletics; sanity pcs Ogre; drowning Ana
"""
_BEHIND = """
tag pcs hexed con -2 int -3 dex -1 str -4 pow -2 secret; tag pcs numb skills -15 secret; tag Ana half-blind secret
tag Gil lame athletics -2 melee -2 awareness -1 secret; tag Ogre cover secret; tag Ogre cornered secret
set Ogre pow 30; set Ogre pow 1; set Hob melee 4; tag Hob wary melee +2 secret; tag Ana cornered secret
"""
_OPEN = """
next; next; next; next; fight Ana,Bruno,Gil,Ogre; fight Ana,Carla,{copy}; end; hold; leave Bruno; join Carla; wait 1h
add 1 Cultist hp 9 dex 13 con 9; add 1 Cultist hp 9 dex 5 con 9; join {copy}; hit {copy} 3; kill {copy}; remove {copy}
reveal {copy}; hit Ogre 2; hit Ana 1d6; hit Gil 4; heal pcs 2; burning Bruno; stop Bruno burning; stun Ogre 2
attack Ana Ogre; attack Ogre Ana dodge; check Ana con; check Gil athletics; tag Ana blessed 2; aid Ana by Carla
thirst pcs; rename Carla Carlota; rename Carlota Carla; spend Gil 1; attack Carla Ogre pistol; reload Carla
leave {copy}; leave Ogre; reveal Ogre; set {copy} alias Monk; set {copy} alias none; oppose Ana pow Ogre pow
sanity Ana Ogre; stores water 9; ration Ana,Gil half; story It rains; chapter Later; date 1926-03-14; light Ana torch
"""
# None rolls dice turn by turn, which would shift the open dice of the same wait.
_SECRET = """
add 1 Cultist hidden hp 9 dex 14; add 2 Cultist hidden hp 9 dex 20; add Lurker hidden hp 30 dex 1; join Lurker
add Heir hidden pc hp 9 dex 9; hit Lurker 2; tag Lurker cut damage 1; remove Lurker; rename Lurker Stalker
remove {hidden}
set {hidden} alias Monk; leave {hidden}; add Double hidden hp 9 dex 2 alias Stranger
join {hidden}; rename {hidden} Priest; note Ana heiress; note Ogre coward; remind 30d ambush; roll 3d6; show Ogre
tag Ana cursed secret; tag Ogre doomed secret; poison Bruno 21 onset 40d; disease Carla 21 onset 50d; check Ogre con
set Ogre str 18; tell Carla Trust nobody; weapon Lurker claw 1d6; oppose 12 9; stop Bruno poison; stop Ana cursed
story secret It is a trap; add Extra offstage hp 9 dex 9; hit Extra 1; set Ogre mp 30; drain Ogre 2 mp; odds Ana 3r
weapon Lurker rifle 2d6 ammo 5; tag Bruno jinxed int -2 secret; counter Ogre rage 3; forecast; check Lurker dex
add Spy hp 9 dex 9 at lair; give Spy plans; give lair 3 gold; hit Spy 1; send Spy to tower; give Ogre idol; focus
"""


def _split(text):
    return [line.strip() for row in text.split("\n") for line in row.split(";") if line]


def _lines(text):
    return st.sampled_from(_split(text))


ASKED, BEHIND = (_split(text) for text in (_ASKED, _BEHIND))
STEPS = st.lists(st.tuples(st.lists(_lines(_SECRET), max_size=2), _lines(_OPEN)), min_size=8, max_size=25)


class Twin:
    """`look` is called whenever the players could look: at each question, and when the turn is someone's they know."""

    def __init__(self, game, look, true_name):
        self.game, self._look, self._played, self._true_name = game, look, 0, true_name
        game.play(*_CAST, _OGRE.format(true_name, 400 if true_name == "Ogre" else 900))
        look(game)

    def whisper(self, line):
        attempt(self.game, self._filled(line))
        self._pass_the_hidden()
        self._look(self.game)

    def play(self, line):
        self._played += 1
        self.game.session._chance = Chance(self._played)  # so that secret dice do not shift the open ones
        reply = self.game.send(self._filled(line))
        while reply["question"]:
            if self.game.session.asking.question.by_player:
                self._look(self.game)
            reply = self.game.send("auto")
        self._pass_the_hidden()
        self._look(self.game)
        return not reply["error"]

    def ask(self, line):
        if self.game.send(self._filled(line))["question"]:
            self._look(self.game)
            self.game.play("cancel")

    def _filled(self, line):
        copies = [sheet for sheet in self.game.world.characters.values() if sheet.name.startswith("Cultist")]
        copy, hidden = (
            next((f'"{s.name}"' for s in reversed(copies) if s.hidden == h), "Nobody") for h in (False, True)
        )
        return line.format(copy=copy, hidden=hidden).replace("Ogre", self._true_name)

    def _pass_the_hidden(self):
        for _ in self.game.world.characters:
            if self.game.world.active and self.game.world.active.hidden:
                attempt(self.game, "next")


@contextmanager
def twins(steps, look, then=lambda twin, step: None):
    """Plays the steps with their secrets and without. Gives each game, with each new thing that `look` saw in it.

    `then` is called for each twin after each step, for whatever the players do.
    """
    seen = [], []
    with scratch_game() as plain, scratch_game() as secretive:
        first = Twin(plain, lambda game: seen[0].append(look(game)), "Ogre")
        second = Twin(secretive, lambda game: seen[1].append(look(game)), "Troll")
        for step, (secrets, line) in enumerate(steps):
            for secret in secrets:
                second.whisper(secret)
            for twin in (first, second):
                twin.play(line)
                then(twin, step)
        yield [
            (game, [sight for sight, _ in groupby(each)]) for game, each in zip((plain, secretive), seen, strict=True)
        ]
