"""A sample fight, played by the real rules in a folder that is thrown away."""

import atexit
import shutil
import tempfile
from pathlib import Path

from asalto.engine.messages import Refusal
from asalto.session.play import Session
from asalto.text.translator import Translator

# Dice are typed, so that the fight always opens the same way.
_SCRIPT = """
dice typed
time 12:40
add Ana pc hp 12 str 11 con 12 dex 16 siz 11 int 14 pow 10 cha 12 edu 15 firstaid 45 dodge 40
weapon Ana {revolver} 45% 1d8 impales ranged
add Bruno pc hp 14 str 15 con 13 dex 14 siz 15 int 10 pow 9 cha 11 edu 9 armour 1 firstaid 25
weapon Bruno {crowbar} 55% 1d6+1
add Carla pc hp 11 str 9 con 10 dex 10 siz 11 int 16 pow 14 cha 13 edu 17 medicine 60
add 3 {cultist} hp 9 str 11 con 9 dex 12 siz 10 pow 10
weapon {cultist}* {knife} 35% 1d4+1 impales
add "{priest}" pc endurance 10 will 6/9 con 10 athletics 2 medicine 2
thirst Gil
wait 9h
fight Ana,Bruno,Carla,{cultist}*
remind 5r {roof}
asphyxia Bruno
next
attack Bruno {cultist}1
31
3
1
stun {cultist}1 2
next
next
next
concussion Carla
next
next
71
attack Ana {cultist}2
6
5
hit Ana 1d10+2
5
burning Bruno
next
4
dice auto
"""


def demo(language: str) -> Session:
    translate = Translator(language)
    root = tempfile.mkdtemp(prefix="asalto-demo-")
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    session = Session(Path(root) / translate("demo.title"), language)
    words = {word: translate(f"demo.{word}") for word in ("revolver", "crowbar", "cultist", "knife", "priest", "roof")}
    for line in _SCRIPT.format(**words).strip().splitlines():
        if error := session.submit(line).error:
            raise Refusal(error.key, **error.args)
    return session
