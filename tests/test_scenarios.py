"""Plays the scenarios that each feature keeps beside its tests."""

from pathlib import Path

import pytest

from tests.support import scenarios

TESTS = Path(__file__).parent
CASES = [
    pytest.param(steps, id=f"{path.parents[1].name}/{path.stem}: {title}")
    for path in sorted(TESTS.glob("**/scenarios/*.txt"))
    for title, steps in scenarios.read(path)
]


@pytest.mark.parametrize("restart", [False, True], ids=["in one sitting", "reopened for every line"])
@pytest.mark.parametrize("steps", CASES)
def test_a_scenario(game, steps, restart):
    scenarios.play(game, steps, restart=restart)


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        (["= Ana wil none"], "no key"),
        (["counter Ana fate 3", "= Ana counters.fat none"], "no key"),
        (["weapon Ana gun 40% 1d6 jams 96", "= Ana weapons.gun.jams none"], "no key"),
        (["= round none activ none"], "no key"),
        (["= Ana -dyng"], "no such condition"),
        (["= Anna absent"], "ever called so"),
        (["! hit Nobody 3"], "must follow"),
        (["! hit Nobody 3", "~ Nobody"], "must follow"),
        (["! hit Nobody 3", "~ is dead"], "wrongly said"),
    ],
)
def test_a_slip_or_an_unstated_reason_fails(game, steps, complaint):
    with pytest.raises(pytest.fail.Exception, match=complaint):
        scenarios.play(game, ["add Ana hp 9", *steps], restart=False)
