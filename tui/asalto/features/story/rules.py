"""The GM's own account of the game (J10)."""

from asalto.engine import Actor, Refusal, Scene, limits
from asalto.engine.world import Chapter


def story(scene: Scene, text: str, *, secret: bool = False) -> None:
    scene.log("story.secret" if secret else "story", text=text)


def tell(scene: Scene, who: Actor, text: str) -> None:
    """A clue or a whisper, which only that character's phone is sent."""
    if not who.pc:
        raise Refusal("tell.no-player", who=who.name)
    scene.log("told", who, text=text)


def chapter(scene: Scene, name: str) -> None:
    if len(name) > limits.NAME:
        raise Refusal("chapter.too-long", limit=limits.NAME)
    scene.change(chapter=Chapter(name, scene.clock))
    scene.log("chapter", name=name)
