"""Where everything is kept."""

import os
import sys
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).parent
SHIPPED: list[Path] = []  # the folders of the features and games


def default_saves() -> Path:
    return _own(platformdirs.user_data_path("asalto", appauthor=False)) / "saves"


def config() -> Path:
    return Path(os.environ.get("ASALTO_CONFIG") or _own(platformdirs.user_config_path("asalto", appauthor=False)))


def _own(usual: Path) -> Path:
    """The Microsoft Store's Python diverts AppData to a hidden folder, which goes when Python is uninstalled.

    So Windows has a folder in plain sight. One that is already in AppData stays, under the path that it really has.
    """
    if sys.platform != "win32":
        return usual
    return usual.resolve() if usual.is_dir() else Path.home() / "Asalto"


def hazards() -> Path:
    return config() / "hazards"


def conditions() -> Path:
    return config() / "conditions"


def skills() -> Path:
    return config() / "skills"


def tables() -> Path:
    return config() / "tables"


def weapons() -> Path:
    return config() / "weapons"


def bestiary() -> Path:
    return config() / "bestiary"


def encounters() -> Path:
    return config() / "encounters"


def themes() -> Path:
    return config() / "themes"


def keys() -> Path:
    return config() / "keys.toml"


def preferences() -> Path:
    return config() / "preferences.json"


def shipped(name: str) -> list[Path]:
    return [folder / name for folder in SHIPPED if (folder / name).is_file()]


def shipped_themes() -> Path:
    """Inside the package once installed; at the top of a checkout."""
    installed = PACKAGE / "themes"
    return installed if installed.is_dir() else PACKAGE.parents[1] / "themes"
