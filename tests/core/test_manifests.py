"""A feature that nothing else builds on can be taken out whole."""

import shutil
import subprocess
import sys

import pytest

from asalto.core.manifest import EFFECTS, modules_called
from asalto.engine import Effect
from tests.support.game import PARTY, asalto, copy_of_the_program

EVENING = """stores water 9 torch 2; ration pcs full; add 2 cultist; fight; burning Bruno; next; odds Bruno
simulate trials 20; stop Bruno burning; end; wait 1h; forecast; help; help stop; rule; show; undo"""


@pytest.mark.parametrize(("package", "line"), [("hazards.acid", "acid Ana weak"), ("lights", "light Ana torch")])
def test_the_program_runs_without_it(tmp_path, package, line):
    assert asalto("run", "whole", input="\n".join([*PARTY, line])).returncode == 0
    copy, options = copy_of_the_program(tmp_path)
    shutil.rmtree(copy.joinpath("features", *package.split(".")))
    listed = copy / "manifests.py"
    listed.write_text(listed.read_text("utf-8").replace(f'    "features.{package}",\n', ""), "utf-8")
    evening = "\n".join([*PARTY, EVENING.replace("; ", "\n")])
    assert asalto("run", "less", input=evening, check=True, **options).stderr == ""
    refused = asalto("run", "less", input=line, **options)
    assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)
    assert asalto("paths", **options).stderr == ""


def test_the_manifests_name_every_effect_that_can_be_saved():
    assert list(modules_called("rules"))
    tagged = {kind for kind in Effect.every_kind if not kind.__struct_config__.tag[0].isupper()}
    assert tagged == set(EFFECTS.every())


def test_start_up_loads_no_game_and_no_hazard_that_the_campaign_lacks():
    probe = "import sys, asalto.cli.commands, asalto.ui.launch; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout.split()
    assert "asalto.games.plain" in loaded
    assert not {"asalto.games.plain.rules", "asalto.features.hazards.fire.rules"} & set(loaded)
