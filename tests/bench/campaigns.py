"""The campaigns that are measured, built by playing them."""

from asalto.session import logbook
from tests.support.game import PARTY, Game

COMBATANTS = 200
LOG_LINES = 100_000


def build_in_places(folder):
    """1,000 characters: 100 in a fight, and the rest in 50 other places."""
    build(folder, 100, 60)
    with Game(folder) as game:
        game.play(*(f"add 18 Extra hp 9 dex 9 at room-{number}" for number in range(50)), "burning extra1-40")


def build(folder, combatants, log_lines):
    """A fight in which everyone has counters, a gun and a wound, and a tenth are under effects."""
    with Game(folder) as game:
        game.play(*PARTY, f"add {combatants - 4} Goblin hp 900 con 10 dex 11", "fight")
        game.play("set all san 60 mp 12", "counter all favour 3/5")
        game.play("weapon all revolver 45% 1d10 range 15 ammo 5/6 spare 12")
        game.play("roll 1d777")
        logged = 0
        while logged < log_lines:
            for line in ("hit goblin* 1d3", "heal goblin* 7", "check goblin* dex", "next", "hit goblin1 1d4", "next"):
                logged += len(game.session.submit(line).events)
            logged += len(game.session.submit("wait 1d").events)
        game.play("hit goblin* 1", f"tag goblin1-{max(1, combatants // 10)} marked 900", "concussion goblin1")
        game.play("thirst pcs", "set pcs hp 900")
        return sum(1 for _ in logbook.events(game.session.campaign))
