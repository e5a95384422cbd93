"""Relics that help against wardens, or profit by their locks."""

from components.dungeon_expedition import WARDEN_LETTERS
from systems.dungeon.expedition.effects import hasten_power, mend
from systems.dungeon.expedition.state import deeds_of, note
from systems.dungeon.level import player_of
from systems.health import is_alive
from systems.world import World


def brace_collar(world: World) -> None:
    """Iron collar: a warden's touch costs a third less."""
    if (deeds := deeds_of(world)).cause in WARDEN_LETTERS:
        note(world, harm=deeds.harm - deeds.harm // 3)


def swing_mallet(world: World) -> None:
    """Mallet: undoing a lock readies the power."""
    if deeds_of(world).undid:
        hasten_power(world)


def wear_laurel(world: World) -> None:
    """Laurel: undoing a lock heals 4, but does not save a player whom that turn has killed."""
    if deeds_of(world).undid and is_alive(world, player_of(world)):
        mend(world, 4)
