"""Strategies for lines that a GM might type."""

from hypothesis import strategies as st

from tests.support.game import PARTY

CAST = (*PARTY, "add 2 Goblin hp 7 dex 12", "add Hob endurance 8 melee 2 damage 1d6+1")
NAMES = ("Ana", "Bruno", "Carla", "Gil", "Goblin1", "Goblin2", "Hob")

_VALUES = {
    "a": st.sampled_from(NAMES),
    "b": st.sampled_from(NAMES),
    "who": st.sampled_from((*NAMES, "pcs", "npcs", "all")),
    "n": st.integers(1, 14),
    "dice": st.sampled_from(("1", "3", "7", "1d6", "2d6+1", "1d8-1d4", "25")),
    "time": st.sampled_from(("1r", "3r", "1m", "10m", "2h", "1d", "4d", "1w")),
    "interval": st.sampled_from(("50m", "7h", "1d")),
    "place": st.sampled_from(("start", "camp", "ridge")),
    "share": st.sampled_from(("full", "half", "none")),
    "fire": st.sampled_from(("candle", "torch", "bonfire", "room", "lava")),
    "effect": st.sampled_from(("fire", "burning", "asphyxia", "poison", "disease", "thirst", "rest", "stun", "tag")),
    "trait": st.sampled_from(
        ("immune fire,poison", "resists privation,ranged,poison", "leathery", "relentless", "regenerates 1", "offstage")
    ),
    "combat": st.sampled_from(("defences ask", "second-defence 30", "initiative grouped", "initiative every-round")),
    "setting": st.sampled_from(("privation at-once", "bleed 1m", "aid-heals 1d3", "round 6", "luck off", "rest 1h")),
}
EFFECTS = """
hit {who} {dice}; hit {a} {dice} fire; hit {a} {dice} nonlethal; heal {who} {dice}; harm {a} heavy; stun {who} {n}
drain {a} {dice}; concussion {who}; asphyxia {who}; asphyxia {a} sudden; drowning {a}; fall {a} {n}; acid {a} weak
blast grenade {a} {n}; fire {who} {fire}; fire {a} {fire} protected; burning {a}; hunger {who}; thirst {who} x2
cold {who}; eat {who}; drink {who}; poison {who} 16 onset {time} over {time}; poison {a} curare; stop {a} {effect}
disease {who} 16 onset {time} every {time} penalty con 1 damage 1; relieve {a} {time}; tag {a} cut {n} damage 1
tag {a} dazed until {b}; tag {who} blessed {time}; aid {a} by {b}; stabilise {a}; rest {who}; rest {a} by {b}
hospital {a}; surgery {a} by {b}; injury {a}; attack {a} {b} dodge; attack {a} {b}; check {a} con; set {a} hp {n}
set {a} con {n}; remind {time} wake up; rule {setting}
"""
JOURNEYS = """
stores water {n} food {n}; stores water +{n}; stores torch {n}; stores food -1; stores water 0.5; ration pcs full
ration {who} {share}; ration {who} {share} water; ration {a} {share} food; stop {a} ration; light {who} torch
light {a} {time}; remind every {interval} look back; remind at 21:30 make camp; forget look; rule climate desert
rule water-need 3; stores water -0.75 every {interval}; stores food +{n} every 2d; stores food -10% every 3d
forget water; ration {a} {share} food from water; cold {a} for {time}
"""
COMBAT = """
weapon {who} thompson 40% ammo 9/30 spare 12; weapon {a} shotgun-12 60%; attack {a} {b} at {n}m; attack; unjam {a}
attack {a} {b} burst {n}; reload {who}; tag {who} cover; tag {a} asleep {time}; tag {a} hasted {n} dex +{n} init +2
grapple {a} {b}; break-free {a}; check {who} listen; oppose {a} listen {b} stealth; improve pcs
tag {a} constricted 2; set {who} armour 1d4; set {who} {trait}; set {a} {trait}; set {a} relentless none
"""
TURNS = """
play; set {a} ally; set {a} targets weakest
next; next; next; next; next; fight; fight surprised {a}; end; hold; go {a}; join {a}; leave {a}; move {a} before {b}
move {a} after {b}; set {a} init {n}; set {a} dex {n}; add 1 Goblin hp 7 dex {n}; remove {a}; kill {a}; revive {a}
"""
PLACES = """
send {who} to {place}; send {a} away; send {a} here; focus {place}; give {a} {n} food; give {a} key; set {a} neutral
give {a} key from {b}; give {place} 1 water; cache 1 food; spend {a} 1 food
route {n} km to {place}; route +{n}; pace {n}; pace 0 for {time}; travel {time}; travel
"""
OTHERS = "play npcs; wait {time}; wait {time} through; wait; hide {a}; reveal {a}; note {a} sly; time 21:30; show {a}"
RULINGS = "next side; rule {combat}"
STORY = "date 1926-03-14; wait until dawn; story they go on; story secret it follows; chapter The Tomb"


def lines(*groups):
    templates = [each.strip() for group in groups for line in group.split("\n") for each in line.split(";") if each]
    return st.sampled_from(templates).flatmap(_filled)


def _filled(template):
    needed = {name: strategy for name, strategy in _VALUES.items() if f"{{{name}}}" in template}
    return st.fixed_dictionaries(needed).map(lambda values: template.format(**values))


any_line = lines(EFFECTS, COMBAT, TURNS, RULINGS, OTHERS, JOURNEYS, STORY, PLACES)


def attempt(game, line):
    """Plays the line through any questions. Returns whether it was accepted."""
    reply = game.send(line)
    if reply["question"] and (reply := game.send("auto all"))["error"]:
        game.play("cancel")
    return not reply["error"]
