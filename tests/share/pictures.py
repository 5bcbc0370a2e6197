"""Takes the manual's pictures of a phone: `python -m tests.share.pictures`."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image

from tests.share.browser import chromium, open_page, put_the_code_away, sharing, take_seat
from tests.support.game import Game

DOCS = Path(__file__).parents[2] / "docs"
# The chapter, the weapon, the foes and a line of story.
WORDS = {
    "en": ("The Drowned Chapel", "revolver", "Ghoul", "Cultist", "Something climbs out of the font."),
    "es": ("La capilla anegada", "revólver", "Gul", "Sectario", "Algo sale de la pila bautismal."),
}


def stage(folder, language):
    chapter, gun, ghoul, cultist, story = WORDS[language]
    with Game(folder, language) as game:
        game.play(
            f"chapter {chapter}",
            "date 1926-03-14",
            "time 21:40",
            "add Ana pc hp 12 str 11 con 12 siz 11 dex 14 int 14 pow 11 cha 12 edu 15 dodge 35 firstaid 45 san 48",
            f"weapon Ana {gun} 45% 1d10 ranged impales",
            "add Bruno pc hp 14 con 13 dex 11 pow 9 san 31",
            f"add {ghoul} hp 13 con 12 dex 16",
            f"add {cultist} hp 9 con 9 dex 9",
            f"story {story}",
            "fight",
            "hit Bruno 5",
            "burning Bruno",
            "next",
            "dice players",
        )
    return f":attack Ana {ghoul} {gun}\r"


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ.update(ASALTO_SAVES=folder, ASALTO_CONFIG=f"{folder}/.config")
        for language, (name, *_) in WORDS.items():
            attack = stage(Path(folder) / name, language)
            with sharing(name) as (terminal, link):
                page = open_page(browser, link, language, device_scale_factor=1.5, color_scheme="dark")
                take_seat(page, terminal, "Ana")
                put_the_code_away(terminal)
                terminal.send(attack)
                page.wait_for_selector("#auto:enabled")
                picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(DOCS / f"phone.{language}.png", optimize=True)


if __name__ == "__main__":
    main()
