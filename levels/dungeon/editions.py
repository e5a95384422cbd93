"""What each generator of expeditions brings: its relics, its route map and its levels."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from levels.dungeon.expedition import content, generate, tree
from levels.dungeon.expedition.content import RelicEntry
from levels.dungeon.expedition.tree import Place
from levels.dungeon.expedition.vetting import Level
from levels.dungeon.expedition2 import content as content2
from levels.dungeon.expedition2 import generate as generate2
from levels.dungeon.expedition2 import tree as tree2

Relics = Mapping[str, RelicEntry]
Tree = Mapping[tuple[int, int], Place]  # by level and lane


class Edition(NamedTuple):
    relics: Relics
    cooldowns: Mapping[str, int]  # of each explorer's power, in turns
    tree_of: Callable[[int, str, str], Tree]  # given the seed, the mode and any lone warden
    generate: Callable[[int, Any, int], Level]  # given the seed, a place and the peril


EDITIONS = {
    1: Edition(
        content.RELICS,
        {name: each.cooldown for name, each in content.EXPLORERS.items()},
        lambda seed, mode, _: tree.tree_of(seed, mode),
        generate.generate,
    ),
    2: Edition(content2.RELICS, content2.COOLDOWNS, tree2.tree_of, generate2.generate),
}
