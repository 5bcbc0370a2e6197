"""Counters and sanity."""

from asalto.commands.context import Context
from asalto.commands.grammar.syntax import Command, Verb, keyword, may, needs
from asalto.commands.handlers import each, once
from asalto.commands.slots.amounts import LOSS, POINTS
from asalto.commands.slots.choices import NONE
from asalto.commands.slots.counters import COUNTER, COUNTER_VALUE, NewCounterName, Rate, SanityLoss
from asalto.commands.slots.names import WHO, Targets
from asalto.commands.slots.texts import TEXT
from asalto.engine.actor import Actor
from asalto.engine.messages import Message, Refusal
from asalto.engine.words import fold
from asalto.reports.minds import sanity_risks
from asalto.rules import actions, own_counters
from asalto.rules.minds import sanity
from asalto.rules.minds.sanity import Loss, loss_for_seeing


def _sight(
    context: Context, who: list[Actor] | None = None, loss: Loss | list[Actor] | None = None
) -> tuple[list[Actor], Loss]:
    """Who checks, and for what. A creature that is named alone, or selected, is what all the PCs see."""
    chosen = who or context.default_targets()
    horrors = bool(chosen) and all(loss_for_seeing(one.sheet) for one in chosen)
    if not isinstance(loss, Loss):
        loss = _loss_for_seeing(loss or (chosen if horrors else context.default_targets()), named=bool(loss))
    elif who:
        return who, loss
    if horrors or not chosen:
        chosen = [context.scene.actor(id) for id, sheet in context.scene.cast.items() if sheet.pc]
    if not (living := [one for one in chosen if not one.dead]):
        raise Refusal("sanity.nobody")
    return living, loss


def _loss_for_seeing(creatures: list[Actor], *, named: bool) -> Loss:
    losses = {loss_for_seeing(one.sheet): one.name for one in creatures}
    if named and None in losses:
        raise Refusal("sanity.harmless", who=losses[None])
    if len(losses) != 1 or (loss := next(iter(losses))) is None:
        raise Refusal("sanity.what")
    return loss


def _sanity(context: Context, who: list[Actor] | None = None, loss: Loss | list[Actor] | None = None) -> None:
    witnesses, cost = _sight(context, who, loss)
    for one in witnesses:
        sanity.sanity(context.scene, one, cost)


def _sanity_preview(context: Context, command: Command) -> list[Message]:
    witnesses, cost = _sight(context, **command.args)
    return sanity_risks(context.scene.world, [one.id for one in witnesses], cost, context.checkpoint)


def _disorder(context: Context, who: list[Actor], text: str) -> None:
    for one in who:
        sanity.disorder(context.scene, one, None if fold(text) in NONE.spellings else text)


_NAMED = may("counter", COUNTER)
_COUNTER = (
    WHO,
    needs("name", NewCounterName()),
    needs("value", COUNTER_VALUE),
    may("regain", Rate(), "regain recupera regains recuperar"),
)
_SANITY = (may("who", Targets(dead=True)), may("loss", SanityLoss()), may("loss", Targets("creature", dead=True)))

VERBS = (
    Verb(keyword("counter contador"), "minds", each(own_counters.set_counter), _COUNTER, "C1"),
    Verb(keyword("spend gastar"), "minds", each(actions.spend), (WHO, needs("points", POINTS), _NAMED), "C1"),
    Verb(keyword("drain drenar voluntad"), "minds", once(actions.drain), (WHO, needs("dice", LOSS), _NAMED), "C1"),
    Verb(keyword("sanity cordura san cor"), "minds", _sanity, _SANITY, "M2", preview=_sanity_preview),
    Verb(keyword("scene escena"), "minds", once(sanity.end_scene), (), "M3"),
    Verb(keyword("disorder trastorno"), "minds", _disorder, (WHO, needs("text", TEXT)), "M4"),
)
