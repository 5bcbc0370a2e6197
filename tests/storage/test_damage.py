"""A damaged save is never overwritten."""

import json

import pytest

from asalto.storage import history
from tests.support.game import PARTY, Game, asalto


def edited(change):
    def spoil(data):
        document = json.loads(data)
        change(document["campaign"]["1"])
        return json.dumps(document, indent=2).encode()

    return spoil


def ana(**fields):
    return edited(lambda head: head["world"]["characters"]["1"].update(fields))


SPOILERS = {
    "truncated": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "another file": lambda data: b'{"name": "x"}',
    "a list": lambda data: b"[]",
    "a stray comma": lambda data: data.replace(b'"hp":9,', b'"hp":9,,', 1),
    "text for a number": ana(hp="nine"),
    "over the maximum": ana(hp=99),
    "a misspelt field": ana(hpp=3),
    "an unknown effect": ana(effects=[{"kind": "cursed"}]),
    "bad dice": ana(weapons=[{"name": "x", "damage": "1d"}]),
    "a twin": ana(name="Bruno"),
    "a combatant gone": edited(lambda head: head["world"]["characters"].pop("2")),
    "a bad setting": edited(lambda head: head["world"].update(settings={"round": "7"})),
    "a bad position": edited(lambda head: head.update(at=[5, 5])),
}


@pytest.fixture
def head(game):
    game.play(*PARTY, "fight", "hit Ana 3")
    game.session.close()
    return game.folder / "campaign.json"


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_it_is_named_left_alone_and_can_be_recovered(game, head, spoil):
    head.write_bytes(spoilt := spoil(head.read_bytes()))
    done = asalto("run", "test", input="next\n")
    assert done.returncode == 1
    assert f"{head} is damaged (" in done.stderr
    assert 'asalto recover "test"' in done.stderr
    assert head.read_bytes() == spoilt
    assert "damaged-1.json" in asalto("recover", "test").stdout
    assert (game.folder / "damaged-1.json").read_bytes() == spoilt
    world = game.world
    game.reopen()
    assert game.world == world
    assert "Undone: hit Ana 3" in game.play("undo")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        ("truncated", "está vacío o cortado"),
        ("zeroed", "no es JSON válido en el byte 0"),
        ("a list", "falta algo o no está en su sitio"),
        ("text for a number", "falta un valor o no es válido: `$.characters[...].hp`"),
        ("over the maximum", "falta un valor o no es válido: `$.characters[1]` `hp` = 99"),
        ("a misspelt field", "hay un campo desconocido: `hpp` `$.characters[...]`"),
        ("bad dice", "falta un valor o no es válido: `$.characters[1]`"),
    ],
)
def test_the_fault_is_told_in_the_users_language(head, spoil, why):
    head.write_bytes(SPOILERS[spoil](head.read_bytes()))
    assert f"está dañado ({why})," in asalto("run", "test", "--lang", "es").stderr


@pytest.mark.parametrize(
    "change",
    [
        ana(ruleset="minion", effects=[{"kind": "idling"}]),
        edited(lambda head: head["world"].update(settings={"sheets": "minion"})),
    ],
)
def test_a_ruleset_that_this_release_lacks_is_not_damage(head, tmp_path, change):
    head.write_bytes(foreign := change(head.read_bytes()))
    assert "asalto recover" in asalto("run", "test").stderr
    head.with_name("last-good.json").write_bytes(foreign)
    (tmp_path / "export.json").write_text(json.dumps({"asalto": 3, "head": json.loads(foreign)["campaign"]["1"]}))
    for arguments in (["run", "test"], ["recover", "test"], ["import", "copy", tmp_path / "export.json"]):
        assert "untouched: it uses the ruleset “minion”, which this release" in asalto(*arguments).stderr
    assert head.read_bytes() == foreign


def test_a_missing_head_is_not_taken_for_a_new_campaign(head):
    head.unlink()
    assert "last good copy" in asalto("run", "test").stderr
    assert asalto("recover", "test").returncode == 0
    assert "9/12 HP" in asalto("run", "test", input="show\n").stdout


def test_with_no_good_copy_nothing_is_touched(head):
    for path in (head, head.with_name("last-good.json")):
        path.write_text("{")
    for command in ("run", "recover"):
        assert "no good copy" in asalto(command, "test").stderr
    assert head.read_text() == "{"


def test_a_sound_campaign_is_not_recovered(head):
    assert "not damaged" in asalto("recover", "test").stderr


def test_a_newer_format_is_refused_untouched(head):
    head.write_bytes(newer := edited(lambda record: record.update(format=99, world="anything"))(head.read_bytes()))
    for command in ("run", "recover"):
        assert "format 99, from a later Asalto" in asalto(command, "test").stderr
    assert head.read_bytes() == newer


def test_a_careful_edit_by_hand_is_kept(game, head):
    head.write_bytes(ana(hp=11, note="señora")(head.read_bytes()))
    game.reopen()
    assert (game.sheet("Ana").hp, game.sheet("Ana").note) == (11, "señora")


def test_an_edit_made_while_it_is_open_is_set_aside(game):
    game.play(*PARTY)
    (game.folder / "campaign.json").write_text("my edit")
    game.play("hit Ana 1")
    assert (game.folder / "edited-1.json").read_text() == "my edit"


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("{"), lambda path: path.unlink()], ids=["cut", "gone"])
def test_damaged_old_history_does_not_stop_play(saves, monkeypatch, spoil):
    monkeypatch.setattr(history, "PAGE_BYTES", 1_000)
    with Game(saves / "old") as game:
        game.play("add Ana hp 900", *["hit Ana 1"] * 30)
        spoil(segment := sorted((game.folder / "history").iterdir())[1])
        game.reopen()
        game.play("hit Ana 1")
        assert sum(str(segment) in line for line in game.log()) == 1
        while not (error := game.send("undo")["error"]):
            pass
        assert str(segment) in error
        hp = game.sheet("Ana").hp
        game.play("hit Ana 5", "undo", "redo")
        game.reopen()
        assert game.sheet("Ana").hp == hp - 5


def test_a_good_copy_that_was_put_off_is_written_by_closing(game):
    waiting = []
    game.session.campaign.later = waiting.append
    game.play(*PARTY)
    head, copy = game.folder / "campaign.json", game.folder / "last-good.json"
    assert copy.read_bytes() != head.read_bytes()
    game.session.close()
    assert copy.read_bytes() == head.read_bytes()
    copy.unlink()
    waiting[0]()
    assert not copy.exists()
