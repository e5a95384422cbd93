"""Each piece of a scene, by its name: its sprite, its title and what it does."""

from components.dungeon import Sight
from components.dungeon_expedition import ALL_GHOST_LETTERS
from components.scene import Piece, Scene
from components.words import from_data, joined, tr, tr_count
from game.ui.views.dungeon.regions import ESCAPE, LOOKS, Look
from game.ui.widgets.topics import Topic, topics_of
from levels.dungeon.editions import EDITIONS
from levels.dungeon.expedition.content import EXPLORERS, OMENS
from levels.dungeon.expedition2.content import RELICS, WARDENS
from systems.dungeon.names import (
    TITLES,
)

THINGS = topics_of("dungeon")
DOORS = ("locked door", "open door")
GHOSTS = tuple(ALL_GHOST_LETTERS)
_IN_EXPEDITIONS = topics_of("dungeon-expedition")  # what differs there, and what only they name


def explorer_sprite(explorer: str | None) -> str:
    return "hero" if explorer in (None, "scout") else f"dungeon-{explorer}"


def topic_of(scene: Scene, name: str) -> Topic:
    """The sprite, title and help text of a named piece, relic, omen, ware or power."""
    explorer, slug = scene.facts["explorer"], name.replace("'", "").replace(" ", "-")
    generator = scene.detail.generator if explorer else max(EDITIONS)
    if generator > 1 and name in WARDENS:
        return _warden_topic(scene, name)
    if relic := EDITIONS[generator].relics.get(name) or RELICS.get(name):
        return Topic(
            f"dungeon-relic-{slug}", TITLES[name], joined(map(from_data, (relic.text, relic.price)))
        )
    if omen := OMENS.get(name):
        return Topic(f"dungeon-omen-{slug}", TITLES[name], from_data(omen.text))
    if explorer and name == "player":
        return Topic(explorer_sprite(explorer), tr("You"), TITLES[explorer])
    if explorer and name == "power":
        power, text = EXPLORERS[explorer].power, EXPLORERS[explorer].text
        wait = tr_count(
            "It returns in {count} turn.", "It returns in {count} turns.", scene.detail.cooldown
        )
        return Topic(
            f"dungeon-{power}",
            tr("Your power: {power}", power=TITLES[power]),
            joined([from_data(text), wait]),
        )
    return _IN_EXPEDITIONS[name] if explorer and name in _IN_EXPEDITIONS else THINGS[name]


def _warden_topic(scene: Scene, name: str) -> Topic:
    """A warden's card: its present rule while it is being fought, and otherwise its first."""
    entry, rule = WARDENS[name], scene.facts.get("warden_rule")
    if not rule or all(piece.sprite != name for piece in scene.pieces):
        words = joined([from_data(entry.phases[0].text), from_data(entry.text)])
        return Topic(f"dungeon-{name}", from_data(entry.title), words)
    undone, locks = scene.facts["locks"]
    title = tr(
        "{warden}, {undone} of {locks}", warden=from_data(entry.title), undone=undone, locks=locks
    )
    return Topic(f"dungeon-{name}", title, joined([from_data(rule), from_data(entry.text)]))


def look_of(scene: Scene) -> Look:
    return ESCAPE if scene.facts["escaping"] else LOOKS[scene.facts["region"]]


def ghosts_in_light(scene: Scene) -> list[Piece]:
    sight: Sight = scene.detail
    ghosts = (piece for piece in scene.pieces if piece.sprite in GHOSTS)
    return [ghost for ghost in ghosts if sight.lit[ghost.y * scene.width + ghost.x]]


def ground_at(scene: Scene, x: int, y: int) -> str:
    """The terrain letter at a cell, or a space where nothing has been seen."""
    sight: Sight = scene.detail
    inside = 0 <= x < scene.width and 0 <= y < scene.height
    return chr(sight.terrain[y * scene.width + x]) if inside else " "


def thing_at(scene: Scene, x: int, y: int) -> str:
    """The name of the topmost piece there, if any."""
    return next((p.sprite for p in reversed(scene.pieces) if (p.x, p.y) == (x, y)), "")


def name_of_cell(scene: Scene, x: int, y: int) -> str:
    """The words for what is on a cell, or nothing if it has not been seen."""
    if thing := thing_at(scene, x, y):
        return THINGS[thing].title
    return {".": tr("Floor"), "#": tr("Wall"), "I": tr("Pillar")}.get(ground_at(scene, x, y), "")
