"""Travelling to a cell, and exploring: ordinary steps, until there is a reason to stop."""

from components.dungeon import HAZARDS, Cell
from components.scene import Scene
from components.words import tr
from game.ui.input.directions import direction_of
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.things import DOORS, ghosts_in_light, ground_at, thing_at
from game.ui.widgets.pacer import Pacer
from levels.dungeon.layout import apart
from systems.dungeon.travel import exploring_route, route_to, traveller_knowledge

STEP_MS = 65
WALKERS_NOTE = "dungeon-compass"  # the sprite of a message that says why a walk stopped
_TOO_CLOSE = 2  # cells
_NOT_HUNTING = ("asleep", "beaten", "wails", "wailing")
_NOTHING_LEFT = tr("There is nothing more to explore safely.")


class Walker:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._pacer = Pacer(live.app)
        self._goal: Cell | None = None  # None explores
        self._last: tuple[Scene, Cell, list[Cell]] | None = None

    @property
    def is_walking(self) -> bool:
        return self._pacer.is_running

    def stop(self) -> bool:
        """Stop walking. True if a walk was under way."""
        was_walking = self.is_walking
        self._pacer.stop()
        return was_walking

    def route_to(self, goal: Cell) -> list[Cell]:
        scene = self.live.scene
        if not self._last or self._last[0] is not scene or self._last[1] != goal:
            can_stand = ground_at(scene, *goal) == "." or thing_at(scene, *goal) in DOORS
            route = route_to(traveller_knowledge(self.live.run.world), [goal]) if can_stand else []
            self._last = scene, goal, route
        return self._last[2]

    def set_out(self, goal: Cell | None) -> str:
        """Start walking to a cell, or exploring if None. Returns the reason if it cannot."""
        self._goal = goal
        self._pacer.start()
        return self._step()

    def tick(self) -> str:
        return self._step() if self._pacer.is_due(STEP_MS / 1000) else ""

    def _step(self) -> str:
        live, goal, before = self.live, self._goal, self.live.scene
        route = (
            self.route_to(goal) if goal else exploring_route(traveller_knowledge(live.run.world))
        )
        if not route or is_perilous(before, route[0]):
            self.stop()
            nowhere = tr("You know no safe way there.") if goal else _NOTHING_LEFT
            return tr("You stop short of danger.") if route else nowhere
        if not goal and _nears_a_hunter(before, route[0]):
            self.stop()
            return tr("A ghost is hunting that way. Step by hand, or pick a cell to go to.")
        is_there = live.play(move_to(before, route[0])).refusal or route[0] == goal
        if is_there or _calls_for_a_halt(before, live.scene):
            self.stop()
        return ""


def is_perilous(scene: Scene, cell: Cell) -> bool:
    hazards = ((piece.x, piece.y) for piece in scene.pieces if piece.sprite in HAZARDS)
    return list(cell) in scene.facts["danger"] or cell in hazards


def move_to(scene: Scene, cell: Cell) -> str:
    """The direction that best leads towards a cell."""
    x, y = scene.facts["position"]
    dx, dy = cell[0] - x, cell[1] - y
    return direction_of(dx, dy) if dx or dy else "wait"


def _nears_a_hunter(scene: Scene, cell: Cell) -> bool:
    here = scene.facts["position"]
    return any(
        apart((ghost.x, ghost.y), cell) < apart((ghost.x, ghost.y), here)
        for ghost in ghosts_in_light(scene)
        if scene.detail.states[ghost.id].split()[0] not in _NOT_HUNTING
    )


def _calls_for_a_halt(before: Scene, after: Scene) -> bool:
    if after.status != "playing" or after.facts["level"] != before.facts["level"]:
        return True
    if after.facts["offer"] or after.facts["health"] < before.facts["health"] - 1:
        return True
    was = {g.id: apart((g.x, g.y), before.facts["position"]) for g in ghosts_in_light(before)}
    now = {g.id: apart((g.x, g.y), after.facts["position"]) for g in ghosts_in_light(after)}
    closes_in = any(
        id not in was or (gap <= _TOO_CLOSE and gap < was[id]) for id, gap in now.items()
    )
    found_key = after.facts["inventory"].count("key") != before.facts["inventory"].count("key")
    is_failing = after.facts["irradiated"] and after.facts["health"] <= 10
    return bool(closes_in or found_key or is_failing)
