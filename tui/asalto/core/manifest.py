"""What a feature or a game offers, and where that goes."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from asalto import paths
from asalto.core import harms
from asalto.core.fields import Field, declare
from asalto.core.game import GAMES, Game
from asalto.core.hazards import SECTIONS
from asalto.core.library import Section
from asalto.core.settings import SETTINGS, Setting
from asalto.engine import Effect
from asalto.text.catalogue import CATALOGUE


class Manifest(NamedTuple):
    """A package's `MANIFEST`. Start-up pays for what it imports, so these are found by name when first wanted:

    commands.py     its `VERBS`; and in `ALSO`, by verb, its sentences for other packages' verbs
    rulebook.toml   its rules, for help and the manual
    hazards.toml    what it ships for its `sections`; likewise conditions.toml, weapons.toml and bestiary.toml
    """

    texts: Mapping[str, tuple[str, str]] = {}
    effects: Sequence[type[Effect]] = ()  # every kind that it may put in a save
    fields: Sequence[Field] = ()  # of a sheet
    settings: Sequence[Setting] = ()
    sections: Mapping[str, Section] = {}  # of the files in which a GM defines hazards
    keys: Mapping[str, str] = {}  # by verb: the key that opens the command line on it
    game: Game | None = None


EFFECTS: list[type[Effect]] = []
KEYS: dict[str, str] = {}
_PACKAGES: list[str] = []


def install(packages: Sequence[str]) -> None:
    modules = [import_module(f"asalto.{name}") for name in packages]
    manifests: list[Manifest] = [module.MANIFEST for module in modules]
    _PACKAGES.extend(module.__name__ for module in modules)
    paths.SHIPPED.extend(Path(module.__path__[0]) for module in modules)
    CATALOGUE.update(harms.TEXTS)
    for manifest in sorted(manifests, key=lambda each: not each.game):  # a sheet's own fields come first
        CATALOGUE.update(manifest.texts)
        EFFECTS.extend(manifest.effects)
        declare(*manifest.fields)
        SETTINGS.update({setting.id: setting for setting in manifest.settings})
        SECTIONS.update(manifest.sections)
        KEYS.update(manifest.keys)
        GAMES.update({manifest.game.id: manifest.game} if manifest.game else {})


def command_modules() -> Iterator[ModuleType]:
    return (import_module(name) for package in _PACKAGES if find_spec(name := f"{package}.commands"))
