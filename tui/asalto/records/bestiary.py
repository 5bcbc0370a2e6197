"""Templates for characters, as TOML that all campaigns share."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from asalto import files, paths
from asalto.core import skills, stats, weapons
from asalto.core.armoury import WEAPON_FIELDS
from asalto.core.fields import UNSET, field_for, field_of
from asalto.core.game import DEFAULT_GAME, GAMES, lacking
from asalto.core.hazards import Hazards
from asalto.core.presets import Names
from asalto.core.sheets import Draft, recognised
from asalto.engine import Message, Refusal, Weapon, fold, limits, squash, unknown, values as fields
from asalto.engine.values import BadField, Schema
from asalto.engine.words import clean, nearest
from asalto.records import weapon_text
from asalto.records.labels import WORDY, field_id, field_under
from asalto.records.records import amount, named_ruleset

_FIELDS = (("name", "nombre"), ("ruleset", "reglas"), ("skills", "habilidades"), ("weapons", "armas"), ("note", "nota"))
_SMALL_WORDS = frozenset(("the", "a", "an", "of", "el", "la", "los", "las", "un", "una", "de", "del"))


class Template(NamedTuple):
    id: str
    name: Names
    base: Draft
    weapon_names: tuple[Names, ...]
    note: Names
    path: Path | None = None  # of the GM's own

    def words(self) -> list[str]:
        return list(dict.fromkeys((*self.name.values(), self.id)))

    def draft(self, language: str) -> Draft:
        named = zip(self.base.weapons, self.weapon_names, strict=True)
        arms = tuple(replace(weapon, name=names[language]) for weapon, names in named)
        return replace(self.base, name=self.name[language], weapons=arms, note=self.note.get(language, ""))


class Bestiary:
    """A bad template is listed in `problems` and left out; the rest still load."""

    def __init__(self) -> None:
        self.templates: list[Template] = []
        self.problems: list[Message] = []
        self.broken: dict[str, Refusal] = {}  # by name, so that no other template is used in its stead
        self._hazards = Hazards()
        for path, document in files.documents(paths.shipped("bestiary.toml"), self.files(), self.problems):
            self._load(path, document)
        latest = {
            squash(word): each for each in self.templates for word in each.words()
        }  # which replaces its namesakes
        self.templates = [each for each in self.templates if all(latest[squash(word)] is each for word in each.words())]

    @staticmethod
    def files() -> list[Path]:
        return files.files_in(paths.bestiary(), ".toml")

    def poisons(self) -> list[Any]:
        return self._hazards.presets["poison"]

    def own(self) -> dict[str, Template]:
        """The GM's, by each of their names."""
        return {squash(word): each for each in self.templates if each.path for word in each.words()}

    def close_to(self, name: str, language: str) -> list[str]:
        """The templates that a name is part of, the start of, or a slip of."""
        names, words = [each.name[language] for each in self.templates], _telling_words(name)
        parts = [each for each in names if words and all(_starts_a_word(word, each) for word in words)]
        return parts[:3] or nearest(name, names, cutoff=0.8)

    def _load(self, path: Path, document: dict[str, Any]) -> None:
        ours = path.parent in paths.SHIPPED
        if any(not isinstance(value, dict) for value in document.values()):
            document = {path.stem: document}  # a file that is one template, with no heading
        for id, entry in document.items():
            try:
                template = fields.within(id, partial(self._read, id), entry)._replace(path=None if ours else path)
            except BadField as bad:
                self.problems.append(bad.in_file(path).message)
                self.broken[squash(id)] = bad.in_file(path)
                continue
            self.templates.append(template)

    def _read(self, id: str, entry: Any) -> Template:
        template = Template(fields.name(id), fields.names(id), Draft(), (), {})
        given = fields.table(entry).items()
        for key, value in sorted(given, key=lambda each: field_under(each[0], str(each[1])) != "ruleset"):
            template = fields.within(key, partial(self._with_field, template, key), value)
        base = template.base
        ruleset = GAMES[base.ruleset] if base.ruleset else recognised(base.values) or GAMES[DEFAULT_GAME]
        if foreign := [stat for stat in base.values if field_for(ruleset, stat) is None]:
            raise BadField((foreign[0],), lacking(id, ruleset, foreign[0]))
        return template._replace(base=replace(base, ruleset=ruleset.id))

    def _with_field(self, template: Template, key: str, value: Any) -> Template:
        id, base = field_under(key, str(value)), template.base
        if id == "name":
            return template._replace(name=fields.names(value))
        if id == "note":
            return template._replace(note=fields.names(value, _lines))
        if id == "weapons":
            arms = [fields.within(number, self._weapon, each) for number, each in enumerate(fields.items(value), 1)]
            base = replace(base, weapons=tuple(weapon for weapon, _ in arms))
            return template._replace(base=base, weapon_names=tuple(names for _, names in arms))
        if id == "ruleset":
            base = replace(base, ruleset=named_ruleset(fields.text(value)).id)
        elif id == "skills":
            for skill, rating in fields.table(value).items():
                base = fields.within(skill, partial(_with_stat, base, stats.skill_id(fields.name(skill))), rating)
        elif id in stats.STAT_WORDS:
            base = _with_stat(base, id, value)
        elif skills.listed(key) or (base.ruleset and GAMES[base.ruleset].sheets.takes_any_stat):
            base = _with_stat(base, stats.skill_id(fields.name(key)), value)
        else:
            known = [*_FIELDS, *((id, words[0]) for id, words in stats.STAT_WORDS.items())]
            raise unknown("field.unknown", clean(key), known)
        return template._replace(base=base)

    def _weapon(self, value: Any) -> tuple[Weapon, Names]:
        if isinstance(value, str):
            arm, rest = weapon_text.read_one(clean(value), self.poisons) or (None, "")
            if arm is None or rest:
                raise Refusal("weapon.unreadable", word=clean(value))
            return arm.weapon(), fields.names(arm.name)
        known: Schema = {
            "name": ("nombre", fields.names),
            **WEAPON_FIELDS,
            "poison": ("veneno", lambda word: weapon_text.named_poison(fields.text(word), self.poisons)),
        }
        found = fields.record(value, known, ("name", "damage"))
        if found.get("range", "0")[:1].isalpha():  # `alcance = "distancia"`
            found["reach"] = fields.within("range", WEAPON_FIELDS["reach"][1], found.pop("range"))
        names = found.pop("name")
        bare = Weapon(names["en"], "0", found.pop("skill", None), poison=found.pop("poison", None))
        return weapons.specified(bare, found), names


def _telling_words(name: str) -> list[str]:
    return [word for word in re.findall(r"[^\W\d]+", fold(name)) if word not in _SMALL_WORDS]


def _starts_a_word(word: str, name: str) -> bool:
    """In the singular or the plural. Fewer than four letters say too little, unless they are the whole word."""
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    return any(each in forms or (len(word) > 3 and each.startswith(word)) for each in _telling_words(name))


def _with_stat(draft: Draft, stat: str, value: Any) -> Draft:
    text = amount(
        stat, ", ".join(map(fields.text, value)) if stat in WORDY and isinstance(value, list) else fields.text(value)
    )
    if text is not None and draft.values.get(stat, text) != text:  # under two of its names
        raise Refusal("cell.twice", stat=stat, first=draft.values[stat], second=text)
    values = draft.values if text is None else {**draft.values, stat: text}
    return replace(draft, values=values)


def _lines(value: Any) -> str:
    return "\n".join(map(fields.text, value.strip().splitlines())) if isinstance(value, str) else fields.text(value)


def with_templates(known: Bestiary, drafts: Sequence[Draft], stem: str) -> dict[Path, bytes]:
    """The files to write. A template of the GM's is replaced where it is, and the rest go in a new file."""
    import tomlkit  # which keeps the comments and the layout of whatever else is in a file

    documents: dict[Path, Any] = {}
    fresh, own = _unused_path(stem), known.own()
    for draft in drafts:
        old = own.get(squash(draft.name))
        path = old.path if old and old.path else fresh
        if path not in documents:
            documents[path] = tomlkit.parse(files.as_toml(files.read_text(path)) if old else "")
        document, entry = documents[path], _entry(draft, known.poisons)
        keys = [
            key for key, value in document.items() if old and isinstance(value, dict) and clean(key).strip() == old.id
        ]
        if old and not keys:  # the file is that one template, with no heading
            document.clear()
        names = {key: value for key, value in document[keys[0]].items() if field_id(key) == "name"} if keys else {}
        document[keys[0] if keys else draft.name] = names | entry
    return {path: tomlkit.dumps(document).encode() for path, document in documents.items()}


def _unused_path(name: str) -> Path:
    """Any name will do, since a template's own is inside the file."""
    stem = "-".join(re.findall(r"\w+", fold(name)))[: limits.NAME - 5]
    stem = stem if files.is_file_name(stem) else f"_{stem}"
    candidates = (paths.bestiary() / f"{stem}{'' if number == 1 else f'-{number}'}.toml" for number in count(1))
    return next(path for path in candidates if not files.exists(path))


def _as_toml(stat: str, text: str) -> int | str:
    return True if field_of(stat).shape == "flag" else int(text) if text.isdecimal() else text


def _entry(draft: Draft, poisons: weapon_text.Poisons) -> dict[str, Any]:
    values = {stat: _as_toml(stat, text) for stat, text in draft.values.items() if text != UNSET}
    entry = {
        "ruleset": draft.ruleset,
        **{stat: value for stat, value in values.items() if stat in stats.STAT_WORDS},
        "weapons": [weapon_text.write_one(weapon, poisons, "en") for weapon in draft.weapons],
        "note": draft.note,
        "skills": {stat: value for stat, value in values.items() if stat not in stats.STAT_WORDS},
    }
    return {key: value for key, value in entry.items() if value or value == 0}
