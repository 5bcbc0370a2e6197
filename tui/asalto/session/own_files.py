"""What is wrong with the GM's own hazards, conditions, weapons, skills, tables and templates."""

from asalto import files, paths
from asalto.core.armoury import Armoury
from asalto.core.hazards import Hazards
from asalto.core.skills import Skills
from asalto.engine import Message
from asalto.features.conditions.library import Conditions
from asalto.features.tables.rules import Tables
from asalto.records.bestiary import Bestiary


def problems() -> list[Message]:
    """With no files of their own, nothing is loaded."""
    libraries = (Hazards, Conditions, Armoury, Skills, Tables)
    found = [problem for library in libraries if library.files() for problem in library().problems]
    if files.files_in(paths.bestiary(), ".toml"):
        found += Bestiary().problems
    return found
