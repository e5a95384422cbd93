"""The contract that a game fills in. Each game exports one `RULES` from its `rules.py`."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from components.events import Said
from components.play import Component
from components.scene import Hint, Scene
from systems.world import System, World

O = TypeVar("O", bound=Component)  # noqa: E741

# Turns any typed line into resolved moves, or `undo`, `redo`, `auto` and `hint`, each played before
# the next is asked for. It may also yield a `Said` that is no move, or raise `Refused`. It
# remembers the conversation, not the world.
Parser = Callable[[World, str], Iterator[str | Said]]


class Rules(Struct, Generic[O], frozen=True, kw_only=True):
    revision: int  # rises when a seed and its moves could end differently
    generator: int = 1  # rises when a seed would start differently; `Origin` says which to use
    options: type[O]  # share codes number the fields and their choices: only ever append
    setup: Callable[[World, O], None]
    load: Callable[[World, O, bytes], None] | None = None  # `setup` from a board file
    read: Callable[[World, str], None]  # move text to intent components, or raise `Refused`
    systems: tuple[System, ...]  # one turn, in order; any of them may raise `Refused`
    scene: Callable[[World, bool], Scene]  # what the player may see; True reveals everything
    hint: Callable[[World], Hint | None]
    all_seeing_hint: Callable[[World], Hint | None] | None = None
    settle: Callable[[O, frozenset[str]], O] | None = None  # fit the rest to the options just set
    parser: Callable[[], Parser] | None = None  # for a game played in sentences
    timed: bool = False  # whether any rule reads `World.now`
