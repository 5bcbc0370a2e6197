"""The command line, as scripts use it."""

import json
import os
import pty
import resource
import subprocess

import pytest

from asalto import __version__, files
from asalto.engine import Refusal
from tests.support.game import PROGRAM, asalto


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_the_promised_shape():
    script = "add Ana pc hp 12 con 12 dex 16\n\n# a comment\nfight\nhit Ana 7\ndice typed\ncheck Ana con x4\n"
    *_, hit, _, check = found = replies(asalto("run", "c", "--json", input=script))
    assert len(found) == 5
    assert (hit["line"], hit["error"], hit["question"]) == ("hit Ana 7", None, None)
    assert hit["events"][0] == {"key": "hurt.major", "text": "Ana takes 7 (12 → 5): a major wound [P3]"}
    assert {key: hit["state"][key] for key in ("clock", "round", "active", "order")} == {
        "clock": 0, "round": 1, "active": "Ana", "order": ["Ana"],
    }  # fmt: skip
    ana = hit["state"]["characters"]["Ana"]
    assert (ana["hp"], ana["max_hp"], ana["will"], ana["stats"]["con"], ana["can_act"]) == (5, 12, None, 12, True)
    assert ana["conditions"] == ["injury-due", "major-wound"]
    assert {"kind": "roll", "who": "Ana", "dice": "1d100", "target": 48}.items() <= check["question"].items()


def test_it_stops_at_a_refused_line_and_keeps_those_before():
    done = asalto("run", "c", input="add Ana hp 9\nhti Ana 2\nhit Ana 1\n")
    assert done.returncode == 1
    assert done.stderr.startswith("Line 2: “hti” is not a command. Did you mean hit")
    assert "Ana: 9/9" in asalto("run", "c", input="show\n").stdout


def test_keep_going_carries_on_and_still_fails():
    done = asalto("run", "c", "--keep-going", "--json", input="add Ana hp 9\nhti Ana 2\nhit Ana 1\n")
    assert done.returncode == 1
    assert replies(done)[-1]["state"]["characters"]["Ana"]["hp"] == 8


def test_each_reply_comes_before_the_next_line_is_read():
    with subprocess.Popen([*PROGRAM, "run", "c", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        for line in ("add Ana hp 9", "hit Ana 2"):
            run.stdin.write(f"{line}\n".encode())
            run.stdin.flush()
            assert json.loads(run.stdout.readline())["line"] == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_in_any_usual_encoding(tmp_path, encoding):
    script = tmp_path / "script.txt"
    script.write_bytes("AÑADIR Íñigo pj pv 13\r\n\r\ndaño iñi 3\r\n".encode(encoding))
    assert "Íñigo takes 3 (13 → 10)" in asalto("run", "by-name", script).stdout
    with script.open("rb") as redirected:
        assert "Íñigo takes 3 (13 → 10)" in asalto("run", "redirected", input=None, stdin=redirected).stdout


def test_a_pipe_that_is_not_utf8_is_refused():
    done = subprocess.run([*PROGRAM, "run", "c"], input="add Íñigo hp 3\n".encode("cp1252"), capture_output=True)
    assert done.returncode == 1
    assert b"not UTF-8" in done.stderr


def test_the_language_comes_from_the_option_the_variable_or_the_locale(monkeypatch):
    def said(*options):
        return asalto("run", "c", *options, input="undo\n").stderr

    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert "nada que deshacer" in said()
    monkeypatch.setenv("ASALTO_LANG", "en")
    assert "nothing to undo" in said()
    assert "nada que deshacer" in said("--lang", "es")
    assert "Opciones" in asalto("run", "--help", "--lang=es").stdout


def test_a_seed_repeats_the_dice_whatever_is_refused_on_the_way():
    first = asalto("run", "a", "--seed", 5, input="roll 9d100\n").stdout
    refused = "add Ana hp 1d6/0\nroll 9d100\n"
    assert asalto("run", "b", "--seed", 5, "--keep-going", input=refused).stdout == first
    assert asalto("run", "c", "--seed", 6, input="roll 9d100\n").stdout != first


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a/b", "..", ".", "", "a\\b", "con", "x" * 99, "a\x1bb"])
def test_a_name_cannot_reach_outside_the_saves_folder(tmp_path, name):
    done = asalto("run", name, input="add Ana hp 3\n")
    assert done.returncode == 1
    assert "cannot name a file" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_list_puts_the_last_played_first_and_names_ignore_case():
    for name in ("La Capilla", "Desierto", "la capílla"):
        asalto("run", name, input="next\n")
    assert [line.split("\t")[0] for line in asalto("list").stdout.splitlines()] == ["La Capilla", "Desierto"]


def test_paths_says_where_everything_is_and_what_is_wrong(config, saves):
    (config / "themes").mkdir(parents=True)
    (config / "themes" / "mine.toml").write_text('background = "#000"\ntext = "#fff"\naccent = "blurple"')
    done = asalto("paths")
    for path in (saves, config / "hazards", config / "keys.toml"):
        assert str(path) in done.stdout
    assert "mine.toml, accent: “blurple” is not a colour" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "Missing: CAMPAIGN"),
        (["run", "c", "--jsno"], "--jsno is not an option"),
        (["run", "c", "--seed", "x"], "--seed takes N"),
        (["run", "c", "--lang", "fr"], "--lang takes es|en"),
        (["run", "c", "missing.txt"], "missing.txt cannot be read: there is no such file"),
        (["rnu", "c"], "too many words"),
        (["watch"], "There are no campaigns"),
        (["export", "nope", "x.md"], "no campaign called “nope”"),
        ([], "needs a terminal"),
    ],
)
def test_misuse_names_its_cause_and_makes_nothing(saves, arguments, cause):
    done = asalto(*arguments)
    assert done.returncode in (1, 2)
    assert cause in done.stderr
    assert not saves.exists()


def test_version_and_help():
    assert asalto("--version").stdout == f"asalto {__version__}\n"
    assert "asalto watch [CAMPAIGN]" in asalto("--help").stdout


PAST_THE_LIMITS = {
    "hit Ana " + "1" * 3_000_000: "longer than 2000 characters",
    f"add {'x' * 61} hp 3": "longer than 60 characters",
    "roll 1000000d6": "more than 1000 dice",
    "roll 1d99999999999999999999": "over the limit",
    "roll 1d1001": "1 to 1000 sides",
    "fall Ana 900000": "more than 1000 dice",
    "add 999999 Rat hp 1": "at most 5000 characters",
    "wait 101y": "limit of 100 years",
    "odds Ana 9y": "at most 1 year",
    "import /dev/zero": "larger than the limit of 5 MB",
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (600_000_000, 600_000_000))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def test_past_each_limit_the_line_is_refused_within_a_cap_on_memory_and_time():
    script = "\n".join(["add Ana hp 9 dex 9", *PAST_THE_LIMITS])
    errors = [
        reply["error"]
        for reply in replies(asalto("run", "c", "--json", "--keep-going", input=script, preexec_fn=capped))
    ]
    for error, cause in zip(errors[1:], PAST_THE_LIMITS.values(), strict=True):
        assert cause in error


def test_a_wait_stops_at_its_limit_and_keeps_what_has_happened():
    script = "add Ana hp 900000\ntag Ana cut damage 1\nwait 99y\n"
    last = replies(asalto("run", "c", "--json", input=script, preexec_fn=capped))[-1]
    assert last["state"]["characters"]["Ana"]["hp"] == 800_000
    assert "limit of 100000 ticks" in last["events"][-1]["text"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("text", ["name,hp\nNÚÑEZ,12", "Zoë,NÚÑEZ\n", "Íñigo —\n", "“x”,“x”,Ñu\n", "next", ""])
def test_even_a_very_short_file_is_decoded_rightly(text, encoding):
    assert files.decode(text.encode(encoding), "short") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", b"\x81\x8d\x8f", b"add Ana\0 hp 90"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Refusal):
        files.decode(data, "picture")


def test_a_file_that_ends_on_a_question_fails_but_a_pipe_may(tmp_path):
    (script := tmp_path / "script.txt").write_text(lines := "add Ana hp 9\ndice typed\nhit Ana 1d6\n")
    done = asalto("run", "file", script)
    assert done.returncode == 1
    assert "“hit Ana 1d6” has not been carried out" in done.stderr
    assert asalto("run", "pipe", input=lines).returncode == 0


def test_help_is_not_a_campaign(saves):
    assert "asalto watch [CAMPAIGN]" in asalto("help").stdout
    assert "--keep-going" in asalto("ayuda", "run").stdout
    assert not saves.exists()


@pytest.mark.parametrize(("name", "meant"), [("wacth", "watch"), ("Chaple", "Chapel"), ("lsit", "list")])
def test_a_likely_slip_is_asked_about_before_it_becomes_a_campaign(saves, name, meant):
    asalto("run", "Chapel", input="add Ana hp 9\n")
    ours, theirs = pty.openpty()
    os.write(ours, b"\n")
    done = subprocess.run([*PROGRAM, name], stdin=theirs, stdout=theirs, stderr=subprocess.PIPE, text=True, timeout=60)
    os.close(ours)
    os.close(theirs)
    assert f"Did you mean {meant}?" in done.stderr
    assert (done.returncode, [folder.name for folder in saves.iterdir()]) == (1, ["Chapel"])


@pytest.mark.parametrize("subcommand", ["run", "import", "export"])
def test_every_option_has_its_help(subcommand):
    assert "cli." not in asalto(subcommand, "--help").stdout
