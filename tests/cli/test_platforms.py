"""What other systems, file systems and locales really do."""

import errno
import fcntl
import io
import os
import shlex
import stat
import sys
import unicodedata
from pathlib import Path

import pytest

from asalto import files, paths
from asalto.cli import script as cli_script
from asalto.engine import Refusal
from asalto.share import invitation
from asalto.text.locales import locale_language
from asalto.text.translator import Translator
from tests.support.game import PROGRAM, asalto


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def test_a_file_system_that_cannot_sync_a_folder(game, monkeypatch):
    real = os.fsync

    def files_only(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")
        real(descriptor)

    monkeypatch.setattr(os, "fsync", files_only)
    game.play("add Ana hp 9")
    game.reopen()
    assert game.sheet("Ana").hp == 9


def test_a_file_system_with_no_permissions_still_keeps_the_phones_link(game, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    invitation.keep(game.folder, invitation.load(game.folder))
    assert stat.S_IMODE((game.folder / invitation.FILE).stat().st_mode) == 0o600
    monkeypatch.setattr(os, "chmod", unsupported)
    invitation.keep(game.folder, link := invitation.Invitation("x" * 22))
    assert invitation.load(game.folder) == link


@pytest.mark.parametrize("offered", [True, False])
def test_macos_is_asked_for_a_full_sync(game, monkeypatch, offered):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if not offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    game.play("add Ana hp 9")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    game.play("hit Ana 1")
    assert calls == ([51, 51] if offered else [51, "plain", 51, "plain"])


def test_on_windows_new_saves_stay_out_of_appdata(monkeypatch, tmp_path):
    usual = tmp_path / "AppData" / "asalto"
    monkeypatch.setattr(paths.platformdirs, "user_data_path", lambda *_, **__: usual)
    monkeypatch.setattr(sys, "platform", "win32")
    assert paths.default_saves() == Path.home() / "Asalto" / "saves"
    usual.mkdir(parents=True)
    assert paths.default_saves() == usual / "saves"


def test_a_pipe_that_says_it_is_seekable_is_still_read_a_line_at_a_time(monkeypatch):
    class AsOnWindows(io.TextIOWrapper):
        def seekable(self):
            return True

    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    os.write(writing, b"next\n")
    monkeypatch.setattr(files, "read_all", lambda *_: pytest.fail("it waited for the pipe's end"))
    with AsOnWindows(os.fdopen(reading, "rb")) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        assert next(cli_script.standard_input()) == "next"
    os.close(writing)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANGUAGE": "es", "LANG": "en_GB.UTF-8"}, "es"),
        ({"LANGUAGE": "en_US:es", "LC_ALL": "es_ES.UTF-8"}, "en"),
        ({"LANGUAGE": "ca:es_ES:en", "LANG": "ca_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "gl", "LANG": "es_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "es", "LC_ALL": "C"}, "en"),
        ({"LC_MESSAGES": "es_MX", "LANG": "en_US"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
        ({"LANG": "Estonian_Estonia.1257"}, "en"),
    ],
)
def test_the_locale_is_read_as_gettext_reads_it(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert locale_language() == language


def test_names_as_macos_spells_them(saves, tmp_path):
    script = tmp_path / decomposed("sesión") / decomposed("guión.txt")
    script.parent.mkdir()
    script.write_text("add Ana hp 9\n")
    assert asalto("run", decomposed("campaña"), tmp_path / "sesión" / "guión.txt").returncode == 0
    (saves / "campaña").rename(saves / decomposed("campaña"))
    assert "9/9" in asalto("run", "campaña", input="show\n").stdout
    (script.parent / decomposed("año.md")).write_text("mine")
    assert "exists" in asalto("export", "campaña", tmp_path / "sesión" / "año.md").stderr


def test_an_export_keeps_permissions_and_goes_through_a_link(game, tmp_path):
    game.play("add Ana pc hp 9")
    (real := tmp_path / "private.md").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link.md").symlink_to(real)
    assert asalto("export", "test", link, "--force").returncode == 0
    assert link.is_symlink()
    assert "Ana" in real.read_text(encoding="utf-8")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[a]\ndaño = 1d6\n", "línea 2, columna 11: falta un valor"),
        ("nombre Ana\n", "línea 1, columna 8: cada línea debe ser"),
        ("a = 1\na = 2\n", "aparece dos veces"),
        ('a = "sin cerrar\n', "comillas sin cerrar"),
        ("[gran lobo]\n", "un nombre con espacios"),
        ("a = [1, 2", "al final: hay un corchete"),
        ('a = "C:\\Mis"\n', "barra invertida"),
    ],
)
def test_a_slip_in_toml_is_told_in_the_users_language(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(Refusal) as refusal:
        files.read_toml(tmp_path / "mine.toml")
    assert cause in Translator("es").message(refusal.value.message)


def test_a_suggested_command_works_as_shown_from_anywhere(game, tmp_path, monkeypatch):
    game.play("add Ana hp 9")
    game.session.close()
    (game.folder / "campaign.json").write_text("{")
    monkeypatch.delenv("ASALTO_SAVES")
    suggested = asalto("run", "test", "--saves", "saves", cwd=tmp_path).stderr.rpartition("copy: ")[2]
    arguments = ["recover", "test", "--saves", str(game.folder.parent)]
    assert shlex.split(suggested) == [*PROGRAM, *arguments]
    assert asalto(*arguments, cwd=game.folder).returncode == 0
    game.reopen()
    assert game.sheet("Ana").hp == 9
