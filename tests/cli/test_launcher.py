"""run.py, which `make run` and Windows both start with."""

import importlib.util
import sys
from pathlib import Path

import pytest


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """In a checkout of its own, where commands are noted and not run."""
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "run.py").write_bytes((Path(__file__).parents[2] / "run.py").read_bytes())
    spec = importlib.util.spec_from_file_location("launcher", tmp_path / "run.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    module.ran = []
    module.real_step, module.step = module.step, lambda python, name, *_: module.ran.append(name)
    return module


def test_too_old_a_python_says_which_is_needed_and_makes_nothing(launcher, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later, and this is 3\.9"):
        launcher.install(False)
    assert launcher.ran == []


@pytest.mark.parametrize(("status", "steps"), [(1, ["venv", "pip", "compileall"]), (0, ["pip", "compileall"])])
def test_an_environment_is_made_again_only_if_it_cannot_be_used(launcher, status, steps):
    python = Path(launcher.PYTHON)
    python.parent.mkdir(parents=True)
    python.write_text(f"#!/bin/sh\nexit {status}\n")
    python.chmod(0o755)
    for _ in range(2):
        launcher.install(False)
    assert launcher.ran == steps


def test_a_failed_install_says_why_in_a_few_lines(launcher, tmp_path):
    build = (
        "Traceback (most recent call last):\n" + "  File build.py\n" * 200 + "error: no compiler\nnote: not pip's fault"
    )
    (tmp_path / "failing.py").write_text(f"raise SystemExit({build!r})")
    with pytest.raises(SystemExit) as failure:
        launcher.real_step(sys.executable, "failing")
    english, _, *why = str(failure.value).splitlines()
    assert english.startswith("Asalto could not be installed")
    assert why == ["    error: no compiler", f"    ... {tmp_path / 'install.log'}"]
    assert (tmp_path / "install.log").read_text().strip() == build
