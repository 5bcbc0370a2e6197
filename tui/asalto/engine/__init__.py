"""The world, dice, questions, the clock and turn order. It knows no game.

The names that almost every rule needs are imported from here, and the rest from their modules.
"""

from asalto.engine.actor import Actor as Actor
from asalto.engine.checkpoint import Checkpoint as Checkpoint
from asalto.engine.dice import Dice as Dice, parse_dice as parse_dice
from asalto.engine.durations import Duration as Duration
from asalto.engine.effects import Effect as Effect, Status as Status
from asalto.engine.messages import (
    Audience as Audience,
    Event as Event,
    Message as Message,
    Refusal as Refusal,
    say as say,
    unknown as unknown,
)
from asalto.engine.scene import Scene as Scene
from asalto.engine.words import fold as fold, squash as squash
from asalto.engine.world import Character as Character, Weapon as Weapon, World as World
