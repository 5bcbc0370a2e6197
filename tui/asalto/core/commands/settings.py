"""Arguments that are settings, and their values."""

from collections.abc import Iterable

from asalto.core.settings import SETTINGS, Setting
from asalto.engine import say, squash, unknown
from asalto.language.reader import Kind, Reader, Suggestion
from asalto.text.translator import Translator


class SettingValue(Kind):
    def __init__(self, setting: Setting) -> None:
        self.label = "value"
        self._setting = setting

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> str:
        text = reader.take(len(reader.rest))
        return self._setting.parse(text if text[:1].isdigit() else text.replace(" ", "-"))

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        values = dict.fromkeys([*(words[0] for words in self._setting.words), self._setting.default])
        for value in values:
            about = say(f"about.dice.{value}") if self._setting.id == "dice" else None
            yield Suggestion(self._setting.shown(value)[reader.language], about, (value,))

    def usage(self, translate: Translator) -> str:
        return "|".join(self._setting.shown(words[0])[translate.language] for words in self._setting.words)


class SettingKind(Kind):
    """A setting, and its new value if one follows."""

    label = "setting"

    def fits(self, reader: Reader) -> bool:
        return True

    def read(self, reader: Reader) -> Setting:
        known = {squash(word): each for each in SETTINGS.values() for word in each.names.values()}
        word = reader.take(reader.phrase(lambda text: squash(text) in known) or 1)
        if (setting := known.get(squash(word))) is None:
            raise unknown("setting.unknown", word, [each.names[reader.language] for each in SETTINGS.values()])
        return setting

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        for each in SETTINGS.values():
            yield Suggestion(each.names[reader.language], say(f"setting.{each.id}"), (each.id,))


class ChosenSettingValue(Kind):
    label = "value"

    def fits(self, reader: Reader) -> bool:
        return "setting" in reader.args

    def read(self, reader: Reader) -> str:
        return SettingValue(reader.args["setting"]).read(reader)

    def suggest(self, reader: Reader) -> Iterable[Suggestion]:
        return SettingValue(reader.args["setting"]).suggest(reader) if self.fits(reader) else ()
