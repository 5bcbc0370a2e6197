"""Every verb. The parser, completion, the palette, help and the manual all read this."""

from asalto.core.commands.sentences import COMMON
from asalto.core.manifest import modules_called
from asalto.language import answers
from asalto.language.parser import Grammar
from asalto.session import commands

_MODULES = [*modules_called("commands"), commands]
_ALSO = [each for module in _MODULES for each in getattr(module, "ALSO", {}).items()]
GRAMMAR = Grammar((verb for module in _MODULES for verb in module.VERBS), COMMON, _ALSO, answers.WORDS)
