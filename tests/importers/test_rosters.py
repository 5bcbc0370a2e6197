import datetime
import zipfile

import openpyxl
import pytest
from msgspec.structs import replace

from asalto import files
from asalto.engine import limits
from tests.importers.reading import SAMPLES, cases, importing, read
from tests.support.game import asalto, scratch_game

ROSTERS = cases("rosters.txt")
PARTY = (SAMPLES / "party.csv").read_text(encoding="utf-8")
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8", name="cast.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(adjust=lambda book: None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        adjust(book)
        book.save(tmp_path / "cast.xlsx")
        return tmp_path / "cast.xlsx"

    return save


@pytest.fixture(scope="module")
def party():
    with scratch_game() as game:
        game.play("import", attachment=PARTY)
        return game.world.characters


@pytest.mark.parametrize("file", ["party.csv", "party-excel-es.csv"])
def test_the_samples(game, file, party):
    game.play(importing(SAMPLES / file))
    sheet = game.sheet("Íñigo Muñoz")
    assert (sheet.hp, sheet.stats["dex"], sheet.stats["armour"], sheet.stats["firstaid"]) == (13, 14, 1, 45)
    assert [each.pc for each in game.world.characters.values()] == [True, True, False]
    assert game.world.characters == party


@pytest.mark.parametrize("title", ROSTERS)
def test_other_shapes(title):
    text, expected = ROSTERS[title]
    assert read(text, "cast.csv") == expected


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(("delimiter", "ending"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_as_people_save_it(game, saved, party, encoding, delimiter, ending):
    header, rows = PARTY.replace(",", delimiter).split("\n", 1)
    text = f"Año 2, jueves\n\n{header.upper()}\n{delimiter * 9}\n{rows.replace('45', '45 %')}\n"
    game.play(importing(saved(text.replace("\n", ending), encoding)))
    assert game.world.characters == party


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Peña", "José", "Ángel", "Íñigo Muñoz", "Zoë", "O’Brien", "“Tom”", "MUÑOZ", "3D6×5"])
def test_short_files_are_decoded(name, encoding):
    for text in (f"name,hp\n{name},12\n", f"{name}: HP 9", f"{name}\nFUE 10 DES 9\n"):
        assert files.decode(text.encode(encoding), "file") == text


def test_titles_and_remarks_are_listed_and_kept_out_of_notes(game, saved):
    said = game.play(importing(saved("Thursdays,,\nName,HP\nAna,12\n# Bruno has left\n")))
    assert "Thursdays · # Bruno has left" in said
    assert game.sheet("Ana").note == ""


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("Bruno;many;9", "Row 4, column PV: “many”"),
        ("Bruno;12,5;9", "Row 4, column PV"),
        ("Bruno;1.000;9", "Row 4, column PV"),
        ("Bruno;1 2;9", "Row 4, column PV"),
        ("Bruno;10 (12);9", "Row 4, column PV"),
        ("Bruno;12;9 de 10", "Row 4, column DES"),
        ("Bruno;12;-3", "Row 4, column DES"),
        ("Bruno;12;9/10", "Row 4, column DES"),
        (";12;9", "Row 4, column Nombre"),
        ("Bruno;12;9;7", "Row 4 has 4 cells under 3 columns"),
        ('"Bruno;12;9\nCarla;11;10', "Row 4 cannot be read"),
        ("Bruno;14/12;9", "Bruno"),
    ],
)
def test_a_bad_cell_is_located_and_nothing_is_imported(game, saved, rows, why):
    error = game.refused(importing(saved(f"Nombre;PV;DES\nAna;12;14\n\n{rows}\n")))
    assert why in error and "Nothing was imported" in error


def test_a_bad_cell_with_a_character_to_a_column(game, saved):
    assert "Row 3, column Bruno" in game.refused(importing(saved("Name,Ana,Bruno\nHP,12,14\nDEX ,9,quick\n")))


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("cast.csv", "", "no header"),
        ("cast.csv", "Ana,12,14\n", "no header"),
        ("cast.csv", "Name,HP\n", "No character was found"),
        ("cast.csv", "Name,HP\n" + "Rat,2\n" * (limits.ROSTER_ROWS + 1), "more than 2000 rows"),
        ("cast.csv", "Name,HP" + ",x" * limits.ROSTER_COLUMNS, "more than 500 columns"),
        ("cast.csv", "x" * (limits.FILE_BYTES + 1), "limit of 5 MB"),
        ("cast.xlsx", PARTY, "damaged"),
        ("cast.ods", PARTY, "Save it as .xlsx"),
        ("cast.json", '{"asalto": 1}', "asalto import NEW-NAME"),
    ],
    ids=range(9),
)
def test_files_that_are_refused(game, saved, name, text, why):
    assert why in game.refused(importing(saved(text, name=name)))


def test_the_longest_roster_is_one_undo_step(game, saved):
    game.play("add Ana pc hp 9")
    before = game.world
    game.play(importing(saved("Name,HP\n" + "".join(f"Rat {n},2\n" for n in range(limits.ROSTER_ROWS)))))
    assert len(game.world.characters) == limits.ROSTER_ROWS + 1
    game.play("undo")
    assert game.world == before


@pytest.mark.parametrize(("answer", "hp"), [("yes", 11), ("no", 30)])
def test_a_taken_name_is_asked_about(game, answer, hp):
    game.play('add "ana pena" hp 30')
    assert "already in the campaign" in game.send(importing(SAMPLES / "party.csv"))["question"]["text"]
    assert len(game.world.characters) == 1
    game.play(answer)
    assert [sheet.max_hp for sheet in game.world.characters.values()] == [hp, 13, 10]


@pytest.mark.parametrize(("option", "hp"), [("replace", 10), ("keep", 30)])
def test_taken_names_can_be_settled_beforehand(game, option, hp):
    game.play("add Cultist hp 30", importing(SAMPLES / "party.csv", option))
    assert (game.session.asking, game.sheet("Cultist").hp) == (None, hp)


def test_a_name_twice_in_a_file_never_replaces_a_row_of_it(game, saved):
    assert "twice" in game.send(importing(saved("Name,HP\nRat,2\nrat,3\nRat 1,4\n"), "replace"))["question"]["text"]
    game.play("yes", "yes")
    assert [sheet.hp for sheet in game.world.characters.values()] == [2, 3, 4]


def test_a_workbook(game, workbook):
    def adjust(book):
        book["Party"]["D3"].number_format = "0%"
        book["Party"]["E3"].number_format = '0"%"'
        book["Old"].sheet_state = "hidden"

    path = workbook(
        adjust,
        Party=[["Thursdays"], ["Nombre", "PJ", "PV", "Primeros auxilios", "Esquivar"], ["Íñigo", True, 13.0, 0.45, 30]],
        Loot=[["Rope", 3]],
        Foes=[[], [None, "Name", "HP"], [None, "Rat", "2"]],
        Old=[["Name", "HP"], ["Ghost", 1]],
    )
    said = game.play(importing(path))
    found = [(sheet.name, sheet.pc, sheet.hp, sheet.stats) for sheet in game.world.characters.values()]
    assert found == [("Íñigo", True, 13, {"firstaid": 45, "dodge": 30}), ("Rat", False, 2, {})]
    assert "[Loot] · [Old]" in said


def test_a_formula_gives_its_result_and_is_refused_without_one(game, workbook, tmp_path):
    path = workbook(Party=[["Name", "CON", "HP"], ["Ana", 9, 9], ["Bruno", 10, "=B3+2"]], Loot=[["Rope"]])
    assert "Sheet Party: Row 3, column HP: It is a formula" in game.refused(importing(path))
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(tmp_path / "computed.xlsx", "w") as computed:
        for name in source.namelist():
            computed.writestr(name, source.read(name).replace(b"<v />", b"<v/>").replace(b"<v/>", b"<v>12</v>"))
    game.play(importing(tmp_path / "computed.xlsx"))
    assert game.sheet("Bruno").hp == 12


def test_merged_cells_hold_for_every_cell_under_them(game, workbook):
    def adjust(book):
        for cells in ("A1:C1", "B3:B4", "A5:C5", "B6:C6"):
            book["Party"].merge_cells(cells)

    rows = [["Guards"], ["Name", "HP", "DEX"], ["Ana", 9, 12], ["Bruno", None, 8], ["The cellar"], ["Rat", 3]]
    assert "The cellar" in game.play(importing(workbook(adjust, Party=rows)))
    found = [(sheet.name, sheet.hp, sheet.stats["dex"]) for sheet in game.world.characters.values()]
    assert found == [("Ana", 9, 12), ("Bruno", 9, 8), ("Rat", 3, 3)]


def test_a_hidden_row_is_left_out_and_named(game, workbook):
    def adjust(book):
        book["Party"].row_dimensions[3].hidden = True

    said = game.play(importing(workbook(adjust, Party=[["Name", "HP"], ["Ana", 9], ["Ghost", 1]])))
    assert "Row 3 is hidden: Ghost" in said and len(game.world.characters) == 1


def test_a_date_is_no_number(game, workbook):
    day = datetime.date(2026, 5, 12)
    assert "into a date (2026-05-12)" in game.refused(importing(workbook(Party=[["Name", "HP"], ["Ana", day]])))
    game.play(importing(workbook(Party=[["Name", "HP", "Born"], ["Ana", 9, day]])))
    assert game.sheet("Ana").note == "Born: 2026-05-12"


def test_quotes_between_tabs_are_text_unless_they_hold_a_whole_cell(game):
    game.play("import", attachment='Name\tHP\tNote\n"Doc" Holliday\t9\t"two\nlines"\n"Kid\t8\tsays "hi"\n')
    found = [(sheet.name, sheet.note) for sheet in game.world.characters.values()]
    assert found == [('"Doc" Holliday', "two\nlines"), ('"Kid', 'says "hi"')]


def test_an_escaped_bar_stays_in_its_cell(game):
    game.play("import", attachment="| Name | Note | HP |\n|-|-|-|\n| Ana | this \\| that | 9 |")
    assert (game.sheet("Ana").note, game.sheet("Ana").hp) == ("this | that", 9)


def test_replacing_changes_only_what_the_file_gives(game, saved):
    game.play(
        "add Ana pc hidden hp 9 dex 12 str 8 san 40", "note Ana heiress", "weapon Ana knife 1d4", "weapon Ana club 1d6"
    )
    game.play("hit Ana 2")
    before = game.sheet("Ana")
    game.play(importing(saved("Name,DEX,Weapons,Hidden\nAna,15,club 50% 1D8,\n"), "replace"))
    after = game.sheet("Ana")
    assert [(each.name, each.damage) for each in after.weapons] == [("knife", "1D4"), ("club", "1D8")]
    assert replace(after, weapons=before.weapons) == replace(before, stats=before.stats | {"dex": 15})
    game.play(importing(saved("Name,PC,Hidden\nAna,no,no\n"), "replace"))
    assert (game.sheet("Ana").pc, game.sheet("Ana").hidden) == (False, False)


def test_a_workbook_is_measured_unpacked(game, workbook):
    path = workbook(Party=[["Name", "HP"], ["Ana", 9]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(limits.FILE_BYTES))
    assert "limit of 5 MB" in game.refused(importing(path))


def test_from_the_command_line(saves, saved):
    assert asalto("import", "new", saved("Name,HP\nAna,many\n")).returncode == 1
    assert not (saves / "new").exists()
    done = asalto("import", "new", SAMPLES / "block-times-five.txt")
    assert (done.returncode, "1 character imported" in done.stdout) == (0, True)


def test_a_player_makes_a_pc_and_is_kept_in_the_note(game):
    game.play("import", attachment="Name,Player,HP\nAna,Marta,9\nRat,,2\nOgre,GM,20\nBat,-,1\n")
    found = [(sheet.pc, sheet.note) for sheet in game.world.characters.values()]
    assert found == [(True, "Player: Marta"), (False, ""), (False, "Player: GM"), (False, "")]
