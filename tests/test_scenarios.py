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
