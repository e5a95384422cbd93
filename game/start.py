"""Everything that fixes a starting world."""

from collections.abc import Mapping

from msgspec import Struct, json

from components.faults import BadInput
from components.play import Component, Ending, Origin, Score, Turn
from game.catalog import Game
from game.options import choose_options
from game.snapshots import canonical
from systems.world import ROOT, World


class Start(Struct, frozen=True):
    game: Game
    seed: int
    options: Component
    generator: int
    board: bytes | None = None

    @property
    def world(self) -> str:
        """Equal for one game's starts that are the same world, whatever its rules' revision."""
        if self.board is not None:
            return ""
        return f"{self.seed} {self.generator} {json.encode(canonical(self.options)).decode()}"

    def build(self) -> World:
        rules = self.game.rules
        world = World(rules.systems)
        for part in (Origin(self.seed, self.generator), self.options, Score(), Turn(), Ending()):
            world.put(ROOT, part)
        if self.board is None:
            rules.setup(world, self.options)
        elif rules.load:
            rules.load(world, self.options, self.board)
        else:
            raise BadInput(f"{self.game.title} has no board to load")
        return world


def new_start(
    game: Game, seed: int, options: Mapping[str, object] | None = None, board: bytes | None = None
) -> Start:
    return Start(game, seed, choose_options(game, options or {}), game.rules.generator, board)
