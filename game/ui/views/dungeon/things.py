"""Each piece of a scene, by its name: its sprite, its title and what it does."""

from components.dungeon import GHOST_LETTERS, Sight
from components.scene import Piece, Scene
from game.ui.views.dungeon.regions import ESCAPE, LOOKS, Look
from game.ui.widgets.topics import topics_of

THINGS = topics_of("dungeon")
DOORS = ("locked door", "open door")


def look_of(scene: Scene) -> Look:
    return ESCAPE if scene.facts["escaping"] else LOOKS[scene.facts["region"]]


def ghosts_in_light(scene: Scene) -> list[Piece]:
    sight: Sight = scene.detail
    ghosts = (piece for piece in scene.pieces if piece.sprite in GHOST_LETTERS)
    return [ghost for ghost in ghosts if sight.lit[ghost.y * scene.width + ghost.x]]


def ground_at(scene: Scene, x: int, y: int) -> str:
    """A letter of the scene's terrain, which is a space where nothing has been seen."""
    sight: Sight = scene.detail
    inside = 0 <= x < scene.width and 0 <= y < scene.height
    return chr(sight.terrain[y * scene.width + x]) if inside else " "


def thing_at(scene: Scene, x: int, y: int) -> str:
    """The name of the topmost piece there, if any."""
    return next((p.sprite for p in reversed(scene.pieces) if (p.x, p.y) == (x, y)), "")


def name_of_cell(scene: Scene, x: int, y: int) -> str:
    """Nothing for a cell that has not been seen."""
    if thing := thing_at(scene, x, y):
        return THINGS[thing].title
    return {".": "Floor", "#": "Wall", "I": "Pillar"}.get(ground_at(scene, x, y), "")
