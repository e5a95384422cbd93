"""The first level's lessons. Each follows from the scene alone, and none waits for an answer."""

from components.dungeon import HAZARDS
from components.scene import Scene
from components.words import joined, tr
from game.ui.input.keymap import Keymap
from game.ui.views.dungeon.things import THINGS, ghosts_in_light, topic_of
from levels.dungeon.layout import apart

_NEAR = 3  # cells


def lesson(keymap: Keymap, scene: Scene, by_touch: bool = False) -> tuple[str, str, str] | None:
    """The tip that suits this moment of level 1, as a sprite, a title and a few words."""
    facts, key = scene.facts, keymap.caption
    if facts["level"] != 1 or scene.status != "playing":
        return None
    names = {piece.sprite for piece in scene.pieces}
    near = [p.sprite for p in scene.pieces if apart((p.x, p.y), facts["position"]) <= _NEAR]
    if ghosts_in_light(scene):
        armed = "potion" in facts["inventory"]
        advice = (
            tr("Your potion will save you once.")
            if armed
            else tr("Lead it round a pillar or a loop.")
        )
        reading = tr(
            "Press {key} to see where each ghost will step, and when it rests.", key=key("inspect")
        )
        reading = tr("Tap a ghost to see what it will do.") if by_touch else reading
        return "ghost", tr("Keep off striped cells"), joined([reading, advice])
    if facts["irradiated"]:
        return (
            "item-first-aid",
            tr("Find first aid"),
            tr("Radiation costs 1 health a turn until you do."),
        )
    if hazard := next((name for name in near if name in HAZARDS), None):
        return THINGS[hazard].sprite, tr("Step round it"), topic_of(scene, hazard).text
    if "key" in facts["inventory"] and facts["explorer"]:
        words = tr("Each sign tells of a reward, a danger and an omen. Point at one to read it.")
        words = tr("Tap a door to read its reward, danger and omen.") if by_touch else words
        return "door-open", tr("Choose a door"), words
    if "key" in facts["inventory"]:
        how = tr("Press {key} for the whole map. Click the door to walk there.", key=key("overlay"))
        how = tr("Tap the door twice to walk there.") if by_touch else how
        return (
            "door-open",
            tr("Now the door"),
            how if "open door" in names else tr("It is in a north wall."),
        )
    if "key" in names:
        return "item-key", tr("There is the key"), tr("Step on it, or click it, to pick it up.")
    if facts.get("bearings") and facts["turn"] >= 3:
        words = tr("The spark from your lantern flies towards the key.")
        return "dungeon-lean", tr("Follow the spark"), words
    if by_touch and facts["turn"] < 24:
        return "hero", tr("Find the key"), tr("Swipe, tap a cell, or use the arrows below.")
    if facts["turn"] < 6:
        keys = " ".join(key(move) for move in ("up", "left", "down", "right"))
        return (
            "hero",
            tr("Take a step"),
            tr("Use {keys}, or click a cell. Nothing moves until you do.", keys=keys),
        )
    if facts["turn"] < 24:
        text = tr("Press {key} to explore. Point at things to learn of them.", key=key("explore"))
        return "dungeon-compass", tr("Look for the key"), text
    return None
