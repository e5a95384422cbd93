"""Everything that fixes a starting world."""

import hashlib
from collections.abc import Mapping
from typing import Any

from msgspec import Struct, json, structs

from components.faults import BadInput
from components.play import Component, Ending, Origin, Score, Turn
from components.words import tr
from game.catalog import Game
from game.snapshots import canonical
from game.start.options import choose_options
from systems.rules import Rules
from systems.world import ROOT, World


class Start(Struct, frozen=True):
    game: Game
    seed: int
    options: Component
    generator: int
    board: bytes | None = None
    revision: int = 0  # of the rules that it is played by; left out, it is the newest

    def __post_init__(self) -> None:
        structs.force_setattr(self, "revision", self.revision or self.game.rules.revision)
        newest = self.game.rules.newest_generator
        if newest and self.generator <= self.game.rules.generator:  # one world has one code
            structs.force_setattr(self, "generator", min(self.generator, newest(self.options)))

    @property
    def rules(self) -> Rules[Any]:
        return self.game.rules.as_played(self.revision, self.generator, self.options)

    @property
    def world_key(self) -> str:
        """Text that is equal for starts of one game in the same world, whatever their revision."""
        if self.board is not None:
            return ""
        return f"{self.seed} {self.generator} {json.encode(canonical(self.options)).decode()}"

    @property
    def world_id(self) -> str:
        """Text that identifies the world: `world_key`, or a digest for a game from a board file."""
        if self.board is None:
            return self.world_key
        key = structs.replace(self, board=None).world_key.encode()
        return f"board {hashlib.sha256(key + self.board).hexdigest()[:24]}"

    def build(self) -> World:
        rules = self.rules
        world = rules.empty_world()
        for part in (Origin(self.seed, self.generator), self.options, Score(), Turn(), Ending()):
            world.put(ROOT, part)
        if self.board is None:
            rules.setup(world, self.options)
        elif rules.load:
            rules.load(world, self.options, self.board)
        else:
            raise BadInput(tr("{game} has no board to load", game=self.game.title))
        return world


def new_start(
    game: Game, seed: int, options: Mapping[str, object] | None = None, board: bytes | None = None
) -> Start:
    if board is not None and game.rules.settle_board:
        board = game.rules.settle_board(board)
    return Start(game, seed, choose_options(game, options or {}), game.rules.generator, board)
