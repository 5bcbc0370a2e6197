from pathlib import Path

import pytest

from tests.support import scenarios

FOLDER = Path(__file__).parent / "scenarios"


def cases(*folders):
    return [
        pytest.param(steps, id=f"{folder}/{path.stem}: {title}")
        for folder in folders
        for path in sorted((FOLDER / folder).glob("*.txt"))
        for title, steps in scenarios.read(path)
    ]


@pytest.mark.parametrize("steps", cases("fight", "survival"))
def test_in_one_sitting(game, steps):
    scenarios.play(game, steps, restart=False)


@pytest.mark.parametrize("steps", cases("fight", "survival", "rules"))
def test_reopened_for_every_line(game, steps):
    scenarios.play(game, steps, restart=True)
