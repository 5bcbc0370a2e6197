"""The manual is current, and its examples run."""

import json
import re

import pytest

from asalto.language.situation import Request
from asalto.session.vocabulary import GRAMMAR
from asalto.text import rulebook
from asalto.text.translator import LANGUAGES
from tests.manual.pages import GENERATED, ROOT, current
from tests.support.game import PARTY, asalto, copy_of_the_program

PAGES = sorted(str(path.relative_to(ROOT)) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
SPANISH_PAGES = ("README.es.md", "docs/primera-sesion.md")


def blocks(page, section=None):
    text = (ROOT / page).read_text(encoding="utf-8")
    if section:
        text = text.split(f"\n## {section}\n")[1].split("\n## ")[0]
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def named_file(text):
    return text.partition("\n")[0].removeprefix("# ")


@pytest.mark.parametrize("page", GENERATED)
def test_the_generated_pages_are_current(page):
    assert (ROOT / page).read_text(encoding="utf-8") == current(page), "run `make docs`"


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", (ROOT / page).read_text(encoding="utf-8")):
        target = (ROOT / page).parent / file if file else ROOT / page
        titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
        assert heading in ["", *(re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)]


@pytest.mark.parametrize("page", [page for page in PAGES if "asalto" in dict(blocks(page))])
def test_a_page_plays_as_it_says(page, game, config):
    """Files are written, commands are run, and a `text` block is part of what the commands before it said."""
    said, game.language = "", "es" if page in SPANISH_PAGES else "en"
    for kind, text in blocks(page):
        if kind in ("toml", "txt"):
            (config / named_file(text)).parent.mkdir(parents=True, exist_ok=True)
            (config / named_file(text)).write_text(text, encoding="utf-8")
        elif kind == "asalto":
            game.reopen()
            said = "\n".join(game.play(line) for line in text.splitlines())
            assert not game.session.asking
        elif kind == "text":
            assert [line for line in text.splitlines() if line not in said] == [], said
    assert asalto("paths").stderr == ""


@pytest.mark.parametrize("page", ["docs/first-evening.md", "docs/primera-sesion.md"])
def test_the_first_evening_ends_after_three_weeks_with_all_alive(game, page):
    for kind, text in blocks(page):
        if kind == "asalto":
            game.play(*text.splitlines())
    assert game.send("show")["state"]["date"] == "1926-04-04"
    assert [sheet.dead for sheet in game.world.characters.values()] == [False] * 4


def test_the_examples_to_import_are_wholly_understood(game):
    for _, text in blocks("docs/import-export.md"):
        game.play("import", attachment=text)
    assert [sheet.name for sheet in game.world.characters.values()] == ["Eva", "Guard", "Harbour guard"]
    assert not any(sheet.note for sheet in game.world.characters.values())


def test_the_json_example_is_what_the_program_prints(game):
    shown = json.loads(dict(blocks("docs/scripting.md"))["json"])
    game.play("add Ana pc hp 12 dex 16", "fight")
    assert game.send(shown["line"]) == shown


def following(recipe, tmp_path):
    """What runs a copy of the program with only that section's changes."""
    copy, options = copy_of_the_program(tmp_path)
    for kind, text in blocks("docs/architecture.md", recipe):
        (file := copy / named_file(text)).parent.mkdir(exist_ok=True)
        before = file.read_text(encoding="utf-8") if file.exists() else ""
        if kind == "diff":
            kept, added = (line[1:] for line in text.splitlines(keepends=True)[1:])
            assert kept in before
        file.write_text(before.replace(kept, kept + added) if kind == "diff" else before + text, encoding="utf-8")
    return options


def test_a_new_command_needs_only_the_changes_shown(tmp_path):
    lines = "add Ana pc hp 12 pow 10\ndice typed\nAna prays\n50\nrezar Ana\n51\nhelp pray\n"
    said = asalto("run", "chapel", input=lines, check=True, **following("Adding a command", tmp_path)).stdout
    assert re.search("Ana is heard.*Nobody hears Ana.*A POW check, to be heard", said, re.DOTALL)


def test_a_new_game_needs_only_the_changes_shown(tmp_path):
    options = following("Adding a game", tmp_path)
    asalto("run", "pit", input="add Ana pc pulp con 60\nadd 2 Imp pulp hp 1\nfight\n", check=True, **options)
    lines = "attack imp1 Ana\nhit imp1 3\nsimulate trials 20\nshow\n"
    said = asalto("run", "pit", input=lines, check=True, **options).stdout
    assert "Ana loses 1 (10 → 9)" in said
    assert "Imp 1 dies" in said


def test_a_hazard_uses_the_dice_and_the_scale_of_a_new_game(tmp_path):
    lines = "add Ana pc pulp con 60\nasphyxia Ana\nconcussion Ana\ndice typed\nnext\n"
    ran = asalto("run", "pit", "--json", input=lines, **following("Adding a game", tmp_path))
    _, breath, _, _, tick = map(json.loads, ran.stdout.splitlines())
    assert "breath for 6 turns" in breath["events"][0]["text"]
    assert (tick["question"]["target"], tick["question"]["chance"]) == (60, 1 - 0.4**2)
    assert "2 times, keeping the lowest" in tick["question"]["text"]


def test_a_new_importer_needs_only_the_changes_shown(tmp_path):
    (file := tmp_path / "den.json").write_text('{"lair": [{"title": "Newt", "life": {"max": 7}}]}')
    assert asalto("import", "den", file).returncode == 1
    said = asalto("import", "den", file, check=True, **following("Adding an importer", tmp_path)).stdout
    assert "Newt is added, with 7/7 HP" in said


def test_a_new_hazard_needs_only_the_changes_shown(tmp_path):
    options = following("Adding a hazard", tmp_path)
    asalto("run", "swamp", input="add Ana pc hp 12\nleeches Ana\ndice typed\n", check=True, **options)
    assert asalto("export", "swamp", tmp_path / "journal.md", **options).stderr == ""
    said = asalto("run", "swamp", input="next\n2\nodds Ana\nstop Ana leeches\n", check=True, **options).stdout
    assert "Ana loses 2 to leeches (12 → 10)" in said
    assert "Exact" in said


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", [id for id, rule in rulebook.rules().items() if "example" in rule.parts])
def test_every_rule_s_example_runs(game, id, language):
    game.play(*PARTY)
    for line in rulebook.rules()[id].parts["example"][language].split("; "):
        game.play(line)
        if game.session.asking:
            game.play("auto all")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", GRAMMAR.verbs)
def test_every_command_s_example_is_read_as_that_command(game, id, language):
    game.play(*PARTY, "add Rat hp 3 dex 9", "add Bat hp 1 dex 9", "kill Bat", "burning Bruno", "fight")
    line = GRAMMAR.verbs[id].example[LANGUAGES.index(language)]
    assert GRAMMAR.parse(game.session.context(Request(line, language=language)), line).verb.id == id
