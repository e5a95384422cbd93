"""The second press: a dangerous move is first only shown, with what it would cost."""

from components.scene import Scene
from components.words import tr
from game.ui.playing.live_game import LiveGame
from game.ui.views.dungeon.walker import is_perilous
from systems.dungeon.expedition.costs import STEPS_AND_WAIT, Cost, Costs


class Caution:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        self._costs: tuple[Scene, Costs] | None = None
        self._held: tuple[Scene, str] | None = None

    @property
    def held(self) -> str:
        """The move that waits for its second press, if any."""
        return self._held[1] if self._held and self._held[0] is self.live.scene else ""

    @property
    def warning(self) -> str:
        """What the held move would cost, in words."""
        cost = self.cost_of(self.held) if self.held else None
        if cost and cost.kills:
            return tr("That would kill you. Do it again if you mean it.")
        if cost and cost.health:
            return tr(
                "That would cost {health} health. Do it again if you mean it.", health=cost.health
            )
        return tr("That is dangerous. Do it again if you mean it.") if self.held else ""

    def cost_of(self, move: str) -> Cost | None:
        """None if the move would be refused, and in classic, which shows no costs."""
        costs = self._costs_now()
        return costs.of(move) if costs else None

    def play(self, move: str, is_repeat: bool = False, by_touch: bool = False) -> None:
        """Play a move, or hold it back if it is the first press of one that needs two.

        A move that needlessly kills always needs two. By touch, so does any dangerous move.
        """
        if move == self.held and not is_repeat:
            self._held = None
        elif self._needs_two(move, by_touch):
            self._held = self.live.scene, move
            self.live.app.cue("thud")
            return
        self.live.play(move)

    def _needs_two(self, move: str, by_touch: bool) -> bool:
        scene, costs = self.live.scene, self._costs_now()
        if costs:
            cost = costs.of(move) or Cost()
            is_dear = cost.health > 1 or cost.spends_a_potion
            return costs.is_needless_death(move) or (by_touch and is_dear and not cost.kills)
        (x, y), (dx, dy) = scene.facts["position"], STEPS_AND_WAIT.get(move, (0, 0))
        return by_touch and move in STEPS_AND_WAIT and is_perilous(scene, (x + dx, y + dy))

    def _costs_now(self) -> Costs | None:
        scene, run = self.live.scene, self.live.run
        if not scene.facts["explorer"] or scene.status != "playing" or scene.facts["offer"]:
            return None
        if not self._costs or self._costs[0] is not scene:
            self._costs = scene, Costs(run.world, run.rules.read)
        return self._costs[1]
