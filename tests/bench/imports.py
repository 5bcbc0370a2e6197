"""Importing a bestiary's chapter and a Foundry pack, at two sizes."""

import json
import random
import time
import tracemalloc

from tests.importers.reading import SAMPLES, batch, importing
from tests.support.game import Game

CREATURES = 300
_WORDS = [
    "it",
    "keeps",
    "to",
    "the",
    "cold",
    "side",
    "of",
    "walls",
    "and",
    "follows",
    "anyone",
    "who",
    "has",
    "a",
    "light",
    "until",
    "they",
    "are",
    "lost",
]
_ENTRY = """\
### {name}

{prose} A large one has STR {big} and takes 1D6 damage from fire.

| STR | CON | SIZ | INT | POW | DEX |
| :---- | :---- | :---- | :---- | :---- | :---- |
| 2D6+{plus} | 3D6 | 2D6+{plus} | 5 | 2D6+6 | 2D4+10 |
| {usual} | 10–11 | {usual} | 5 | 13 | 15 |

| Move {move} | Hit Points {hp} |
| :---- | :---- |
| **Damage Modifier** +1D4 | **Armor** {armour}-pt. fur |

**Attacks:**

* Bite {bite}%, 1D8+½dm (bleeding)
* Claw {claw}%, 1D6+dm

**Skills:** Dodge {dodge}%, Hide 60%, Listen 55%, Sense 70%, Track 80%.

{prose}

"""


def chapter(creatures):
    rng, entries = random.Random(creatures), []
    for number in range(creatures):
        plus, figures = rng.randint(1, 20), {key: rng.randint(20, 90) for key in ("bite", "claw", "dodge", "big")}
        prose = " ".join(rng.choices(_WORDS, k=60)).capitalize() + "."
        figures |= {"plus": plus, "usual": plus + 7, "hp": (plus + 18) // 2, "move": plus, "armour": plus % 5 + 1}
        entries.append(_ENTRY.format(name=f"Beast {number}", prose=prose, **figures))
    return "# Things on the moor\n\n" + "".join(entries)


def pack(actors):
    actor = json.loads((SAMPLES / "imports" / "foundry-coc7.json").read_text(encoding="utf-8"))
    return "\n".join(json.dumps(actor | {"name": f"Surveyor {number}"}) for number in range(actors))


def milliseconds(saves, make, number):
    """From the line to the saved campaign."""
    (path := saves.parent / "import.txt").write_text(make(number), encoding="utf-8")
    with Game(saves / f"import-{make.__name__}-{number}") as game:
        start = time.perf_counter()
        reply = game.session.submit(importing(path))
        taken = time.perf_counter() - start
        assert reply.error is None and len(game.world.characters) == number
    return 1000 * taken


def peak_memory(text):
    tracemalloc.start()
    batch(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def usual_chapter(saves):
    milliseconds(saves, chapter, 3)
    return milliseconds(saves, chapter, CREATURES)


def figures(saves):
    """Each is a measure, its target, its value, its limit and its unit."""
    small, large = (milliseconds(saves, chapter, n) for n in (200, 2000))
    few, many = (milliseconds(saves, pack, n) for n in (60, 600))
    yield "2,000 creatures ÷ 200: time", "≤ 12", [large / small], 12, ""
    yield "2,000 creatures ÷ 200: memory", "≤ 12", [peak_memory(chapter(2000)) / peak_memory(chapter(200))], 12, ""
    yield f"A Foundry pack of 600 ÷ 60 ({few:.0f} ms)", "≤ 12", [many / few], 12, ""
