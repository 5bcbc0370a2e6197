from pathlib import Path

import pytest

from tests.support import scenarios

FOLDER = Path(__file__).parent / "scenarios"
CASES = [
    pytest.param(steps, id=f"{path.parent.name}/{path.stem}: {title}")
    for path in sorted(FOLDER.rglob("*.txt"))
    for title, steps in scenarios.read(path)
]


@pytest.mark.parametrize("restart", [False, True], ids=["one-sitting", "reopened-for-every-line"])
@pytest.mark.parametrize("steps", CASES)
def test_scenario(game, steps, restart):
    scenarios.play(game, steps, restart=restart)
