"""`python -m tests.storage.freeze` makes the frozen save of the present format, from the `played.txt` beside it.

Run it only until that format is released. After that, a new kind of effect gets a frozen save of its own.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from asalto.language.tokens import commands_in
from asalto.storage import history
from asalto.storage.database import FORMAT
from tests.support.game import Game

FOLDER = Path(__file__).parent / "frozen" / f"format-{FORMAT}"
FACTS = ("hp", "max_hp", "will", "conditions", "counters")


def freeze():
    *lines, question, answer = [line for _, line in commands_in((FOLDER / "played.txt").read_text("utf-8").split("\n"))]
    shutil.rmtree(FOLDER / "campaign", ignore_errors=True)
    with patch.object(history, "PAGE_BYTES", 16_000), Game(FOLDER / "campaign") as game:
        for line in lines:
            game.play(line)
            while game.session.asking:
                game.play("auto all")
        game.play(question, answer)
        campaign, reply = game.session.campaign, game.send("show")
        expected = {
            "steps": sum(step.part == 1 for _, step in campaign.history.steps_back(campaign.head)),
            "log_lines": len(game.log()),
            "question": reply["question"]["dice"],
            "characters": {
                name: {fact: each[fact] for fact in FACTS} for name, each in reply["state"]["characters"].items()
            },
        }
    for name in (".lock", "last-good.json"):
        (FOLDER / "campaign" / name).unlink()
    (FOLDER / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ASALTO_CONFIG"]:
        freeze()
