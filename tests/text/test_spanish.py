"""Spanish stays Spanish and needs no gender, and what a message says to type can be typed."""

import re

import pytest

from asalto.core.settings import SETTINGS
from asalto.engine import Refusal
from asalto.language.completion import assist
from asalto.language.situation import Request
from asalto.session.vocabulary import GRAMMAR
from asalto.text import rulebook
from asalto.text.catalogue import CATALOGUE
from asalto.text.translator import LANGUAGES, Translator
from tests.support.game import Game, asalto

SPANISH = Translator("es")
NONSENSE = "qzxq"
CAST = (
    "añadir Ana pj pv 12 fue 11 con 12 des 16 tam 11 int 14 pod 10 car 12 est 15 primeros-auxilios 45",
    "arma Ana cuchillo 48% 1d4+2 empala",
    "añadir Bruno pj pv 14 fue 15 con 13 des 14 tam 15 int 10 pod 9 car 11 est 9",
    "añadir Carla pj pv 11 fue 9 con 10 des 10 tam 11 int 16 pod 14 car 13 est 17 medicina 60",
    "añadir Gil pj resistencia 10 voluntad 9 con 10 atletismo 2 alerta 1 medicina 2 cuerpo-a-cuerpo 2",
)


def texts(language):
    yield from (pair[LANGUAGES.index(language)] for key, pair in CATALOGUE.items() if not key.startswith("sought."))
    yield from (part[language] for rule in rulebook.rules().values() for part in rule.parts.values())


def words(text):
    """Without placeholders and paths."""
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{.*?\}|\S*/\S*/\S*", " ", text).lower()))


ENGLISH_ONLY = words(" ".join(texts("en"))) - words(" ".join(texts("es")))


def english_in(*said):
    return {word: text for text in said for word in words(text) & ENGLISH_ONLY}


@pytest.fixture
def game(saves):
    with Game(saves / "prueba", "es") as game:
        game.play(*CAST)
        yield game


def told(game, line):
    """All that is said of the line, through any questions."""
    reply = game.send(line)
    said = [reply["error"] or "", *(event["text"] for event in reply["events"])]
    return [*said, reply["question"]["text"], *told(game, "auto")] if reply["question"] and not reply["error"] else said


def offered(game, line):
    """The hints and completions after the line."""
    found = assist(game.session.context(Request(line, language="es")), line)
    messages = filter(None, [found.problem, *(each.about for each in found.suggestions)])
    return [found.expected, *(each.text for each in found.suggestions), *map(SPANISH.message, messages)]


def with_mistakes(game, line):
    """What is said as each word of the line is due and is mistyped, and then of the line itself."""
    said, parts = [], line.split()
    for place in range(1, len(parts) + 1):
        said += offered(game, " ".join(parts[:place]) + " ")
        mistyped = " ".join([*parts[:place], NONSENSE, *parts[place + 1 :]])
        before = game.world
        said += told(game, mistyped)
        if game.world != before:
            game.play("deshacer")
    return said + told(game, line)


def test_the_search_finds_english():
    assert english_in("Prueba con fuego, poison o weakest.").keys() == {"poison", "weakest"}


@pytest.mark.parametrize("id", [id for id, rule in rulebook.rules().items() if "example" in rule.parts])
def test_a_rule_is_played_and_mistyped_in_spanish_alone(game, id):
    said = [
        text for line in rulebook.rules()[id].parts["example"]["es"].split("; ") for text in with_mistakes(game, line)
    ]
    assert english_in(*said, *told(game, "ver todos"), *offered(game, "cesar todos ")) == {}


def test_help_and_settings_are_in_spanish_alone(game):
    lines = ["ayuda", "regla", *(f"ayuda {verb.keyword.shown('es')}" for verb in GRAMMAR.verbs.values())]
    lines += [f"regla {each.spanish} {NONSENSE}" for each in SETTINGS.values()]
    assert english_in(*(text for line in lines for text in told(game, line))) == {}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("hazards/mal.toml", "[qzxq.uno]\ndaño = 1"),
        ("hazards/mal.toml", "[fuego.uno]\ndaño = 1\nprende = 'qzxq'"),
        ("hazards/mal.toml", "[fuego.uno]\nqzxq = 1"),
        ("hazards/mal.toml", "[enfermedad.una]\npot = 9\npenalización = { qzxq = 1 }"),
        ("hazards/mal.toml", "[[secuela]]\nhasta = 100\nnombre = 'una'\npierde = ['1d3 qzxq']"),
        ("hazards/mal.toml", "[fuego.uno]\ndaño = 1d6"),
        ("weapons/mal.toml", "[una]\ndaño = '1d6'\nqzxq = 1"),
        ("conditions/mal.toml", "[una]\nqzxq = 1"),
        ("bestiary/mal.toml", "[uno]\npv = 3\ninmune = 'qzxq'"),
        ("bestiary/mal.toml", "[uno]\npv = 3\nreglas = 'qzxq'"),
        ("keys.toml", "qzxq = 'x'"),
    ],
)
def test_a_fault_in_a_file_is_told_in_spanish_alone(config, file, text):
    (config / file).parent.mkdir(parents=True)
    (config / file).write_text(text, encoding="utf-8")
    said = asalto("paths", "--lang", "es").stderr
    assert ".toml" in said
    assert english_in(re.sub(r"\S*\.toml", "", said)) == {}


def test_an_open_quote_in_a_roster_is_told_in_spanish_alone(game):
    assert english_in(game.refused("importar", attachment='Nombre,PV\n"Eva,12\nOlga,9\n')) == {}


def test_no_text_offers_both_genders():
    assert [text for text in texts("es") if re.search(r"[a-z]{3}(os?/as?|o\(a\))\b", text)] == []


@pytest.mark.parametrize("word", ["aturdido", "aturdida", "aturdido/a", "aturdimiento", "aturdir"])
def test_a_stun_answers_to_each_of_its_names(game, word):
    assert game.play("aturdir Ana 2", f"cesar Ana {word}").startswith("Ana sale del aturdimiento")


@pytest.mark.parametrize("word", ["muerta", "muerto/a", "sin vida"])
def test_death_is_no_tag_in_spanish_either(game, word):
    assert "`matar`" in game.refused(f"condición Ana {word}")


@pytest.mark.parametrize(
    ("names", "both", "either"),
    [
        (["Ana", "Inés"], "Ana e Inés", "Ana o Inés"),
        (["Ana", "Óscar"], "Ana y Óscar", "Ana u Óscar"),
        (["agua", "hielo"], "agua y hielo", "agua o hielo"),
        (["Ana", "Hilda"], "Ana e Hilda", "Ana o Hilda"),
    ],
)
def test_a_conjunction_changes_before_its_own_sound(names, both, either):
    assert SPANISH("plain", text=names) == both
    assert SPANISH("hint.choices", words=names) == f"Prueba con {either}."


def test_what_comes_next_can_follow_a_name():
    verbs = (r"(may|can|[a-z]+s)\b(?! returns?\b)", r"((se|no|solo) )*(?!cada|hasta|la )\w+[ae]\b")
    phrases = [pair for key, pair in CATALOGUE.items() if key.startswith("next.")]
    assert len(phrases) > 30
    assert [pair for pair in phrases if not all(map(re.match, verbs, pair))] == []


STAND_INS = {
    r"\{who\}|\{word\}|NAME|NOMBRE|WHO|QUIÉN": "Ana",
    r"(?<=weapon )…|(?<=arma )…": "Ana cuchillo",
    r"(?<=wait )…|(?<=esperar )…": "1h",
    r"(?<=hit )…|(?<=daño )…": "Ana 3",
    "(?<=until)$|(?<=hasta)$": " 21:00",
    "…": "Ana",
    r"\{dice\}": "3d6",
    r"\{now:hour\}": "21:00",
    r"\{cause.*?\}": "poison",
    r"\bN\b": "1",
    "COUNTER|CONTADOR": "mp",
}


def suggested(language):
    """The commands in backticks, or after a colon at the end, that have more than their verb."""
    spellings = {word for verb in GRAMMAR.verbs.values() for word in verb.keyword.spellings[:2]}
    for text in texts(language):
        quoted = re.findall(r"`([^`]+)`", text)
        for line in (*quoted, *re.findall(r"[a-zñáéíóú]: ((?:[^:.,`()]|\{.*?\})+)$", text)):
            verb, _, rest = line.partition(" ")
            if verb in spellings and rest and not line.startswith("give or take"):
                yield line


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_that_a_text_suggests_is_read_and_is_in_its_language(game, language):
    game.play("añadir Sectario", "añadir 1 Sectario", "añadir 1 cultist", "añadir Rata pv 1", "matar Rata")
    game.play("provisiones agua 9", "combate")
    lines, faults = sorted(set(suggested(language))), []
    assert len(lines) > 30
    for line in lines:
        typed = line
        for pattern, stand_in in STAND_INS.items():
            typed = re.sub(pattern, stand_in, typed)
        try:
            verb = GRAMMAR.parse(game.session.context(Request(typed, language=language)), typed).verb
        except Refusal as refusal:
            faults.append((line, Translator(language).message(refusal.message)))
        else:
            faults += [] if line.startswith(verb.keyword.shown(language).partition("-")[0]) else [(line, verb.id)]
    assert faults == [], faults
