"""Adding characters, and editing their sheets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from asalto.commands.context import Context
from asalto.commands.grammar.reader import Reader, Suggestion
from asalto.commands.grammar.small_words import plays
from asalto.commands.grammar.syntax import Verb, flag, keyword, may, needs
from asalto.commands.grammar.tokens import quote, singulars
from asalto.commands.handlers import each, once, whoever_can
from asalto.commands.situation import Situation
from asalto.commands.slots import targets
from asalto.commands.slots.amounts import Number
from asalto.commands.slots.choices import NONE, hazards, matching
from asalto.commands.slots.names import ANY_ONE, ANYONE, SOMEONE, WHO, Targets
from asalto.commands.slots.stats import STAT_VALUE, STAT_VALUE_OR_CHANGE
from asalto.commands.slots.stores import is_a_store
from asalto.commands.slots.texts import NAME, TEXT, PublicName
from asalto.commands.slots.weapons import ROUNDS_WORDS
from asalto.engine.actor import Actor
from asalto.engine.durations import UNITS
from asalto.engine.messages import Refusal, say, unknown
from asalto.engine.words import base_and_number, fold
from asalto.library.fields import BadField
from asalto.rules import cast, sheets
from asalto.rules.core.fields import UNSET, field_of
from asalto.rules.core.ruleset import RULESETS
from asalto.rules.core.stats import squash, stat_id
from asalto.rules.sheets import Draft
from asalto.text.translator import Translator

if TYPE_CHECKING:
    from asalto.library.bestiary import Bestiary, Template

_MORE = keyword("more another más otro otra")
Values = list[tuple[str, str]]


def bestiary(context: Situation) -> "Bestiary":
    from asalto.library.bestiary import Bestiary

    return context.file_cache.get(Bestiary, [*Bestiary.files(), *hazards(context).files()])


def _templates(context: Context, word: str, *, by_start: bool) -> list["Template"]:
    """Several copies may be asked for by the start of the name, or in the plural."""
    known = bestiary(context).templates
    found = matching(word, known, lambda template: template.words())
    for name in (word, *(found[0].words() if len(found) == 1 else ())):
        if refusal := bestiary(context).broken.get(squash(name)):
            raise Refusal(refusal.message.key, **refusal.message.args)
    if by_start and not found:
        wanted = set(singulars(fold(word)))
        found = [each for each in known if not wanted.isdisjoint(fold(name).split()[0] for name in each.words())]
    return [each for each in found if by_start or squash(word) in map(squash, each.words())]


def _from_template(context: Context, word: str, found: list["Template"]) -> Draft:
    """Named in the language that it was asked for in."""
    language = context.request.language
    if len(found) != 1:
        problems, known = (
            bestiary(context).problems,
            [each.name[language] for each in found or bestiary(context).templates],
        )
        if found:
            raise Refusal("template.ambiguous", word=word, names=known)
        raise unknown("template.unknown", word, known, problem=problems[0] if problems else say(""))
    names = found[0].name
    asked_in = (
        each for each in (language, *names) if squash(word).startswith(squash(names[each])[: len(squash(word))])
    )
    return found[0].draft(next(asked_in, language))


def _add(
    context: Context,
    name: str,
    copies: int | None = None,
    template: str | None = None,
    values: Values | None = None,
    **traits: Any,
) -> None:
    base = Draft(name)
    if template:
        base = replace(_from_template(context, template, _templates(context, template, by_start=True)), name=name)
    elif not _has_figures(values) and not traits.get("pc") and "ruleset" not in traits:
        if found := _templates(context, name, by_start=copies is not None):
            base = _from_template(context, name, found)
        elif found := _templates(context, base_and_number(name)[0], by_start=False):
            base = replace(_from_template(context, name, found), name=name)
        elif close := bestiary(context).close_to(name, context.request.language):
            raise Refusal("template.close", word=name, names=close, name=quote(close[0]))
        elif copies and context.request.on_screen and not _wants_blanks(context, name, copies):
            context.scene.log("add.declined", word=name)
            return
        elif problems := bestiary(context).problems:  # the template that was meant may be the one that did not load
            context.scene.log("template.none", secret=True, word=name, problem=problems[0])
    draft = sheets.confirm_scale(context.scene, _drafted(base, values, **traits), dict(values or ()))
    sheets.add(context.scene, draft, copies)


def _has_figures(values: Values | None) -> bool:
    """`add ghoul hp 9` is a sheet of the GM's own, while `add ghoul offstage` is the template's."""
    return any(field_of(stat).shape == "amount" for stat, _ in values or ())


def _wants_blanks(context: Context, name: str, copies: int) -> bool:
    """`add 10 ropes` was hardly meant to add ten people."""
    return context.scene.choose(say("ask.blank-copies", word=name, copies=copies), suggest=False)


def _drafted(
    base: Draft,
    values: Values | None,
    pc: bool | None = None,
    hidden: bool = False,
    groups: Iterable[str] = (),
    ruleset: str = "",
) -> Draft:
    given: dict[str, str] = {}
    for stat, text in values or ():
        if stat in base.values and field_of(stat).is_changed_by(text, RULESETS[base.ruleset]):
            raise Refusal("value.relative", word=text)
        earlier = given.get(stat, base.values.get(stat, UNSET)) if field_of(stat).shape == "harms" else UNSET
        given[stat] = text if UNSET in (earlier, text) else f"{earlier},{text}"
    ruleset = ruleset or next((stat for stat in given if stat in RULESETS), base.ruleset)
    pools = () if given.keys().isdisjoint(("hp", "endurance")) else ("hp", "endurance")
    kept = {stat: text for stat, text in base.values.items() if stat not in pools}
    groups = tuple(UNSET if fold(group) in NONE.spellings else group for group in groups)
    return replace(base, values=kept | given, ruleset=ruleset, pc=pc, hidden=hidden, groups=groups)


def _set(context: Context, who: list[Actor], values: Values | None = None, **traits: Any) -> None:
    if not values and not traits:
        raise Refusal("argument.missing", what=say("arg.stat-value"), usage=context.grammar.verbs["set"].usages())
    for one in who:
        sheets.edit(context.scene, one, _drafted(Draft(), values, **traits))


def _sheet(context: Context, who: Actor | None = None) -> None:
    """The form: its fields come with the request."""
    from asalto.library import records

    if not context.request.attachment:
        raise Refusal("sheet.screen-only")
    cells = msgspec.json.decode(context.request.attachment, type=list[tuple[str, str]])
    try:
        draft = records.read_record(cells, lambda: hazards(context).presets["poison"]).draft
    except BadField as bad:
        raise Refusal("sheet.bad-field", field=bad.path[0], why=bad.refusal.message) from bad
    if who:
        translate = Translator(context.request.language)
        if [*map(translate.message, draft.injuries)] == [*map(translate.message, who.sheet.injuries)]:
            draft = replace(draft, injuries=who.sheet.injuries)  # which are in both languages
        cast.overwrite(context.scene, who, draft)
    else:
        sheets.add(context.scene, draft)


class Copies(Number):
    is_silent = True

    def fits(self, reader: Reader) -> bool:
        return "name" not in reader.args and reader.word.is_numeric and not reader.word.raw[0].isalpha()


class NewName(PublicName):
    links = ("to", "as")


def _is_a_unit(word: str) -> bool:
    return len(word) > 2 and word in UNITS


def _adds_to_something(reader: Reader) -> bool:
    """`add 2 more`, `add 3 to Ana`, `add 3 hp Ana`, `add 5 torches` and `add 2 hours` name nobody new."""
    word, after = reader.word, reader.fork()
    if "copies" in reader.args and any(plays(each.raw, "to") for each in (reader.words[reader.position - 1], word)):
        return True
    after.take()
    stat_of_someone = "copies" in reader.args and stat_id(word.text) and after.peek() and SOMEONE.claims(after)
    supplies = "copies" in reader.args and (is_a_store(reader) or reader.at(ROUNDS_WORDS) or _is_a_unit(word.plain))
    return word.raw.islower() and bool(reader.at(_MORE) or stat_of_someone or supplies)


class NameOrTemplate(PublicName):
    links = ("to", "a", "the")

    def fits(self, reader: Reader) -> bool:
        """An option in lower case is never the name."""
        option = reader.word.raw.islower() and any(not slot.kind and slot.fits(reader) for slot in _TRAITS)
        return super().fits(reader) and not option and not _adds_to_something(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for template in bestiary(reader.context).templates:
            yield Suggestion(
                quote(template.name[reader.language]), say(f"ruleset.{template.base.ruleset}"), template.words()
            )

    def read(self, reader: Reader) -> str:
        """A template's name may have several words, in any case: `add 2 grey wolf`."""
        plain = reader.fork()
        super().read(plain)
        if plain.peek() and not any(slot.fits(plain) for slot in _TRAITS):
            known = {squash(word) for each in bestiary(reader.context).templates for word in each.words()}
            if (length := reader.phrase(lambda text: squash(text) in known)) > plain.position - reader.position:
                return reader.take(length)
        return super().read(reader)


_SIDE = (flag("pc pj player jugador jugadora"), flag("npc pnj", "pc", False))
_GROUP = may("groups", NAME, "group grupo", repeats=True)
_VALUES = may("values", STAT_VALUE, repeats=True)
_CHANGES = _VALUES._replace(kind=STAT_VALUE_OR_CHANGE)
_TEMPLATE = may("template", NameOrTemplate("template"), "from como plantilla")
_RULESETS = [flag(" ".join(each.words), "ruleset", each.id) for each in RULESETS.values()]
_TRAITS = (*_SIDE, *_RULESETS, flag("hidden oculto oculta ocultos ocultas"), _GROUP, _TEMPLATE, _VALUES)
_ADD = (may("copies", Copies("copies", 1)), needs("name", NameOrTemplate(several=_TRAITS)), *_TRAITS)
# Clearing up takes the dead NPCs with the living, and never a dead PC who is not named.
_LEFTOVERS: targets.Crowds = {
    targets.NPCS: lambda sheet: not sheet.pc,
    targets.DEAD: lambda sheet: sheet.dead and not sheet.pc,
}
_CLEARED = ANYONE._replace(kind=Targets(dead=True, crowds=_LEFTOVERS))

VERBS = (
    Verb(keyword("add añadir agregar"), "cast", _add, _ADD, "S1"),
    Verb(keyword("set fijar"), "cast", _set, (ANYONE, *_SIDE, _GROUP, _CHANGES), "S1"),
    Verb(keyword("remove quitar eliminar delete"), "cast", once(cast.remove), (_CLEARED,), "T4", grave=True),
    Verb(
        keyword("rename renombrar"),
        "cast",
        once(cast.rename),
        (ANY_ONE, needs("name", NewName(several=()))),
        grave=True,
    ),
    Verb(keyword("note nota"), "cast", each(cast.note), (ANYONE, needs("text", TEXT))),
    Verb(keyword("hide ocultar"), "cast", each(cast.hide, hidden=True), (ANYONE,)),
    Verb(keyword("reveal revelar"), "cast", each(cast.hide, hidden=False), (ANYONE,), grave=True),
    Verb(keyword("kill matar"), "cast", each(cast.kill), (WHO,), "S5", grave=True),
    Verb(keyword("revive revivir"), "cast", whoever_can(cast.revive), (ANYONE,), "S5"),
    Verb(keyword("sheet ficha"), "cast", _sheet, (ANY_ONE._replace(aimed=False),), "S1"),
)
