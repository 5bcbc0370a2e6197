"""The GM's own account of the game (J10)."""

from asalto.engine import Refusal, Scene, limits
from asalto.engine.world import Chapter


def story(scene: Scene, text: str, *, secret: bool = False) -> None:
    scene.log("story.secret" if secret else "story", text=text)


def chapter(scene: Scene, name: str) -> None:
    if len(name) > limits.NAME:
        raise Refusal("chapter.too-long", limit=limits.NAME)
    scene.change(chapter=Chapter(name, scene.clock))
    scene.log("chapter", name=name)
