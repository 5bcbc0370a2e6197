"""A line has one reading, whatever the characters are called."""

from itertools import product
from zlib import crc32

import pytest
from hypothesis import settings
from msgspec import structs

from asalto.core.stats import STAT_WORDS, stat_id
from asalto.engine import Refusal, fold
from asalto.language.completion import assist
from asalto.language.situation import Request
from asalto.language.slots.targets import CROWDS
from asalto.language.small_words import ROLES
from asalto.language.spelling import comparable
from asalto.language.tokens import split
from asalto.session.vocabulary import GRAMMAR
from tests.support.game import PARTY, scratch_game

VERBS = [verb for verb in GRAMMAR.verbs.values() if verb.group != "files"]
OPTIONS = {word for verb in VERBS for slot in verb.slots if slot.keyword for word in slot.keyword.spellings}
KEYWORDS = sorted(
    word
    for word in {
        *OPTIONS,
        *(word for verb in VERBS for word in verb.keyword.spellings),
        *(word for crowd in CROWDS for word in crowd.spellings),
        *STAT_WORDS,
        *ROLES,
    }
    if word.isalpha() and word not in ("a", "an")  # which are short for Ana, whoever else is there
)
EXAMPLES = [line for verb in VERBS for line in verb.example]
LINES = [
    *EXAMPLES,
    *(
        "hit 3 fire",
        "hit 3 de fuego",
        "heal 2 will",
        "hit 3 all",
        "stun for 2 turns",
        "attack Bruno dodge",
    ),
    *("hit Ana and Bruno 3", "daño a Bruno 5 de fuego", "atacar a Bruno", "check con x3", "set hp 3", "stop burning"),
    *("note the cult meets at nine", "note all is well", "nota para Ana debe dinero", "tag blessed 2 secret"),
    *("Ana takes 3 fire damage", "Bruno cae desde 6 metros", "Gil no come", "Ana is on fire", "aid Bruno by Ana"),
]


@pytest.fixture(scope="module")
def session():
    with scratch_game() as game:
        game.play(*PARTY, "add Qq pc endurance 10 will 9 init 1", "set Gil init 30", "burning Gil")
        game.play("add 2 Rat hp 1 dex 1", "kill rat1", "fight")
        yield game.session


def meaning(session, line, name):
    """What the line asks for when the bystander has this name. None if it is refused."""
    context = session.context(Request(line))
    id = next(sheet.id for sheet in context.scene.cast.values() if sheet.name == "Qq")
    context.scene.cast[id] = structs.replace(context.scene.cast[id], name=name)
    try:
        command = GRAMMAR.parse(context, line)
    except Refusal:
        return None
    return command.verb.id, comparable(command.args)


def can_be_done(session, line):
    """An unknown weapon or effect is refused by its verb, which can best say why, and not by the parser."""
    context = session.context(Request(line))
    command = GRAMMAR.parse(context, line)
    try:
        command.verb.run(context, **command.args)
    except Refusal:
        return False
    return True


def check(session, line, name):
    words = [word.plain for word in split(line)]
    if fold(name) in words[1:2] or (fold(name) in words and words[0] in ("note", "nota")):
        return  # straight after the verb, a whole name is the target
    if meaning(session, line, name) not in (None, meaning(session, line, "Qq")):
        assert not can_be_done(session, line), f"{line}, with a {name}"


@pytest.mark.parametrize("line", LINES)
def test_a_name_made_of_one_of_its_own_keywords_never_changes_a_line(session, line):
    assert meaning(session, line, "Qq")
    for word in split(line):
        if word.text in KEYWORDS:
            for ending in ("", "s", "man"):
                check(session, line, word.text.title() + ending)


def with_one_more_word(verb):
    """Its examples, with and without their names, and with any of its options or any small word anywhere in them."""
    options = [word for slot in verb.slots if slot.keyword for word in slot.keyword.spellings]
    additions = [word for word in KEYWORDS if word in options or word in ROLES]
    for example in verb.example:
        first, *named = example.split()
        for words in (named, [word for word in named if not word.istitle()]):
            for addition, place in product(additions, range(len(words) + 1)):
                yield " ".join((first, *words[:place], addition, *words[place:])), addition in options


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.id)
def test_a_line_does_what_it_does_with_harmless_names_or_is_refused(session, verb):
    """A line's own checksum says whether the quick profile tries it, so a new verb or word changes no other case."""
    thorough = settings.get_current_profile_name() == "long"
    for line, has_option in dict(with_one_more_word(verb)).items():
        if not thorough and crc32(line.encode()) % (4 if has_option else 60):
            continue
        if not (harmless := meaning(session, line, "Qq")):
            continue
        # In a name of the GM's making, a keyword is only a word.
        made_up = fold(" ".join(str(harmless[1].get(slot, "")) for slot in ("name", "text", "value"))).split()
        words = line.split()[1:]
        for place, word in enumerate(words):
            if any(each in ROLES and word.startswith(each) for each in (*words[:place], *words[place + 1 :])):
                continue  # a small word may be short for a name, as `a` is for Ana
            if verb.id == "check" and stat_id(word) and "con" in words[:place]:
                continue  # `check con fue` is "with STR", but with someone called Fue it is their CON
            if word in KEYWORDS and fold(word) not in made_up:
                for ending in ("", "man"):
                    check(session, line, word.title() + ending)


@pytest.mark.parametrize("word", sorted(filter(str.isalpha, OPTIONS)))
def test_no_option_is_taken_for_the_start_of_a_name(session, word):
    for verb in VERBS:
        if any(slot.keyword and word in slot.keyword.spellings for slot in verb.slots):
            first, *rest = verb.example[0].split()
            line = " ".join((first, *(each for each in rest if not each.istitle()), word))
            if meaning(session, line, "Qq"):
                check(session, line, f"{word.title()}man")


def test_both_readings_of_a_tie_can_be_typed():
    with scratch_game() as game:
        game.play("add Gil pc endurance 10 will 3/9 init 30", "add Will pc endurance 5/10 will 9 init 1", "fight")
        lines = game.refused("heal 2 will").split("`")[1::2]
        assert len(lines) == 2
        game.play(*lines)
        assert (game.sheet("Gil").counters["will"], game.sheet("Will").hp) == (5, 7)


@pytest.mark.parametrize(
    ("line", "name", "text"),
    [
        ("note all is well", "Gil", "all is well"),
        ("note The cult meets at nine", "Gil", "The cult meets at nine"),
        ("note the Cultist has a key", "Gil", "the Cultist has a key"),
        ("note a storm is coming", "Gil", "a storm is coming"),
        ("nota el faro  está apagado", "Gil", "el faro  está apagado"),
        ("note Remember the key", "Gil", "Remember the key"),
        ("note to be continued", "Gil", "to be continued"),
        ("nota para ana debe dinero", "Ana", "debe dinero"),
        ("nota para el cultist la llave", "Cultist", "la llave"),
        ("note bru the priest knows", "Bruno", "the priest knows"),
        ("note Ana, for once, is right", "Ana", "for once, is right"),
        ("note Ana and the priest talk", "Ana", "and the priest talk"),
        ("note npcs: owe the priest", "Elsa", "owe the priest"),
        ("note the: is here", "Theo", "is here"),
    ],
)
def test_free_text_loses_no_word(line, name, text):
    with scratch_game() as game:
        game.play(
            *PARTY, "set Gil init 30", *(f"add {each} hp 5 dex 1" for each in ("Theo", "Cultist", "Elsa")), "fight"
        )
        game.play(line)
        assert game.sheet(name).note == text


@pytest.mark.parametrize("line", ["note pcs owe the priest", "note Anna owes money", "nota para Anna debe dinero"])
def test_a_doubtful_first_word_is_refused(line):
    with scratch_game() as game:
        game.play(*PARTY, "fight Ana")
        game.refused(line)


@pytest.mark.parametrize(("on_screen", "answer", "added"), [(True, "no", 0), (True, "yes", 10), (False, None, 10)])
def test_copies_of_an_unknown_name_need_a_yes_on_the_screen(on_screen, answer, added):
    with scratch_game() as game:
        assert bool(game.send("añadir 10 cuerdas", on_screen=on_screen)["question"]) == on_screen
        if answer:
            game.reopen()
            game.play(answer)
        assert len(game.world.characters) == added


@pytest.mark.parametrize(
    ("language", "line", "meant"),
    [
        ("en", "hti Ana 3", "hit"),
        ("es", "posion Ana 3", "veneno"),
        ("en", "venneno Ana 3", "poison"),
        ("es", "zan", None),
    ],
)
def test_a_refusal_suggests_only_what_is_plausible_in_the_users_language(language, line, meant):
    with scratch_game(language=language) as game:
        game.play(*PARTY)
        why = game.refused(line)
        assert f" {meant}?" in why if meant else "?" not in why


@pytest.mark.parametrize("line", ["Bruno falls 6 metres", "Ana ataca a Bruno", "Bruno is on fire", "hit Bruno for 3"])
def test_a_line_that_is_still_being_typed_is_not_complained_of_between_words(session, line):
    for typed in (line[:2], *(line[: word.end + 1] for word in split(line))):
        found = assist(session.context(Request(typed)), typed)
        assert found.problem is None, typed
    assert found.targets[-1] == "Bruno"


@pytest.mark.parametrize(
    ("line", "why"),
    [("cancel", "no question is open"), ("auto all", "no question is open"), ("aid Bruno Ana", "[by WHO]")],
)
def test_a_refusal_says_what_is_lacking(game, line, why):
    game.play(*PARTY)
    assert why in game.refused(line)


def test_names_are_completed_before_and_after_a_loose_verb(session):
    for line, offered in {"br": ["break-free", "Bruno"], "Ana ataca a br": ["Bruno"]}.items():
        assert [each.text for each in assist(session.context(Request(line)), line).suggestions] == offered
