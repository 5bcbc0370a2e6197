"""A sample fight and a sample journey, played by the real rules in a folder that is thrown away."""

import atexit
import re
import shutil
import tempfile
from pathlib import Path

from asalto.engine import Refusal
from asalto.session.play import Session
from asalto.text.translator import Translator

# Dice are typed, so that the fight always opens the same way.
_FIGHT = """
dice typed
time 12:40
add Ana pc hp 12 str 11 con 12 dex 16 siz 11 int 14 pow 10 cha 12 edu 15 firstaid 45 dodge 40
weapon Ana {revolver} 45% 1d10 impales range 15 ammo 4/6 spare 12 jams 100 rate 2
add Bruno pc hp 14 str 15 con 13 dex 14 siz 15 int 10 pow 9 cha 11 edu 9 armour 1 firstaid 25
weapon Bruno {crowbar} 55% 1d6+1
add Carla pc hp 11 str 9 con 10 dex 10 siz 11 int 16 pow 14 cha 13 edu 17 medicine 60
add 2 {cultist} hp 9 str 11 con 9 dex 12 siz 10 pow 10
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
concussion Carla
next
next
71
attack Ana {cultist}2
6
5
hit Ana 1d10+2
5
add {monster} hp 17 str 16 con 16 dex 11 siz 16 armour 1 attacks 2 regenerates 1d3 relentless sanloss 1/1d8
weapon {monster} {needles} 40% 1d4+db/2 impales
sanity {monster}
35
40
88
6
22
attack Ana {monster} at 20m
19
7
burning Bruno
next
4
dice auto
"""
_JOURNEY = """
date 1926-03-14 06:00
rule latitude 18
rule climate desert
add Ana pc hp 12 str 11 con 12 dex 16 siz 11 int 14 pow 10 cha 12 edu 15 firstaid 45
add Bruno pc hp 14 str 15 con 13 dex 14 siz 15 int 10 pow 9 cha 11 edu 9
add Carla pc hp 11 str 9 con 10 dex 10 siz 11 int 16 pow 14 cha 13 edu 17 medicine 60
add {fourth} pc hp 10 str 10 con 8 dex 13 siz 12 int 13 pow 12 cha 14 edu 12
chapter {chapter}
stores water 80 food 84 torch 3
ration pcs full
story {setting-out}
route 500 km to {well}
pace 25
travel until 1926-03-19 04:00
story {skins}
story secret {culprit}
stores water -44
travel until noon
"""


def demo(language: str) -> Session:
    return _played(_FIGHT, "demo.title", language)


def journey_demo(language: str) -> Session:
    return _played(_JOURNEY, "demo.journey", language)


def _played(script: str, title: str, language: str) -> Session:
    translate = Translator(language)
    root = tempfile.mkdtemp(prefix="asalto-demo-")
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    session = Session(Path(root) / translate(title), language)
    for line in re.sub(r"{(.*?)}", lambda word: translate(f"demo.{word[1]}"), script).strip().splitlines():
        if error := session.submit(line).error:
            raise Refusal(error.key, **error.args)
    return session
