"""What `import` and `template` do. It is loaded when one of them is first used."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from asalto import files
from asalto.core.commands import weapons
from asalto.core.commands.choices import hazards
from asalto.core.settings import setting
from asalto.core.sheets import Draft, to_draft
from asalto.engine import Actor, Refusal, say, squash
from asalto.engine.words import base_and_number
from asalto.features.cast.slots import bestiary
from asalto.importers import loading
from asalto.importers.formats import Batch, read
from asalto.importers.source import Source
from asalto.language.context import Context
from asalto.language.tokens import quote
from asalto.records.bestiary import with_templates


def read_batch(context: Context, file: Path | None) -> Batch:
    """From the file, or else from the text that came with the line."""
    presets, ruleset = hazards(context).presets["poison"], setting(context.scene.campaign, "sheets")
    contents = files.read_bytes(file) if file else context.request.attachment
    return read(
        Source(contents, lambda: presets, str(file or ""), ruleset, context.checkpoint, weapons.presets(context))
    )


def import_(
    context: Context, file: Path | None = None, replace_all: bool | None = None, to_bestiary: bool = False, at: str = ""
) -> None:
    if not (file or context.request.attachment):
        raise Refusal("argument.missing", what=say("arg.file"), usage=context.grammar.verbs["import"].usages())
    if at and to_bestiary:
        raise Refusal("import.no-place")
    batch, context.scene.newcomers_to = read_batch(context, file), at
    if not to_bestiary:
        loading.bring_in(context.scene, batch, replace_all=replace_all)
        return
    entries = loading.settle_scale(context.scene, batch.entries)
    context.tell(loading.warnings(batch._replace(entries=entries)))
    drafts = [entry.template() for entry in entries]
    _save_templates(context, drafts, file.stem if file else drafts[0].name, replace_all)


def template(context: Context, who: Actor, name: str | None = None) -> None:
    name = name or base_and_number(who.name)[0]
    _save_templates(context, [replace(to_draft(who.sheet, unhurt=True), name=name)], name, None)


def _save_templates(context: Context, drafts: Sequence[Draft], stem: str, replace_all: bool | None) -> None:
    known, chosen = bestiary(context), dict[str, Draft]()
    own = known.own()
    for draft in drafts:
        name = squash(draft.name)
        if broken := known.broken.get(name):
            raise Refusal(broken.message.key, **broken.message.args)
        asked = say("ask.replace-template", who=draft.name, file=str(own[name].path)) if name in own else None
        if name in chosen or (
            asked and not (context.scene.choose(asked, suggest=False) if replace_all is None else replace_all)
        ):
            context.tell([say("template.kept", who=draft.name)])
        else:
            chosen[name] = draft
    names = [draft.name for draft in chosen.values()]
    written = with_templates(known, list(chosen.values()), stem)
    for path, contents in written.items():
        context.writes.append(partial(files.write, path, contents, make_folders=True))
    if len(names) == 1:
        context.tell([say("template.saved", name=names[0], word=quote(names[0]), file=str(*written))])
    elif names:
        context.tell([say("templates.saved", number=len(names), word=quote(names[0]), files=[*map(str, written)])])
