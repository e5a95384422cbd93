"""The systems of the wardens that strike from afar."""

import numpy as np

from levels.dungeon.expedition2.wardens import EYES_OPEN, GAZE
from levels.dungeon.layout import Mask, apart, field_of_view
from systems.dungeon.expedition.ghosts.hunt import change, move
from systems.dungeon.expedition.ghosts.paths import run
from systems.dungeon.expedition.wardens.duel import Blow, Duel, diamond, update
from systems.world import World

_CLOCKWISE = ((0, -1), (1, 0), (0, 1), (-1, 0))


def toll(world: World, ringer: int, duel: Duel) -> Blow:
    """The Bellringer's rings run through walls, outwards, inwards or both."""
    steps, ways = apart(duel.here, duel.prey), {"out": (1,), "in": (-1,), "both": (1, -1)}
    rings = (steps - way * duel.clock for way in ways[duel.rule.style])
    return Blow(any(ring % duel.rule.every == 0 for ring in rings))


def gaze(world: World, gorgon: int, duel: Duel) -> Blow:
    """The Gorgon strikes a player in her sight: for moving, at set times, or in one quarter."""
    rule, dx, dy = duel.rule, duel.prey[0] - duel.here[0], duel.prey[1] - duel.here[1]
    if rule.style == "moving":
        is_looking = duel.prey_moved and duel.clock % rule.every >= rule.every - EYES_OPEN
    elif rule.style == "all":
        is_looking = duel.is_due()
    else:
        ax, ay = _CLOCKWISE[duel.clock // rule.every % 4]
        is_looking = ax * dx + ay * dy >= max(abs(dx), abs(dy))
    if not is_looking or max(abs(dx), abs(dy)) > GAZE:
        return Blow()
    seen, (left, top) = field_of_view(duel.paths.floor, duel.here, GAZE)
    return Blow(bool(seen[duel.prey[1] - top, duel.prey[0] - left]))


def hurl(world: World, mason: int, duel: Duel) -> Blow:
    """The Mason throws rocks ahead of the player, which land some turns later."""
    rule = duel.rule
    if duel.is_due():
        blast = frozenset(cell for mark in duel.marks for cell in diamond(mark, rule.reach))
        update(world, mason, marks=())
        return Blow(duel.prey in blast, blast)
    if duel.is_due(rule.warning):
        ahead = [duel.prey, *run(duel.paths.floor, duel.prey, duel.prey_step, rule.warning)][-1]
        update(world, mason, marks=(ahead, duel.prey) if rule.style == "pair" else (ahead,))
    return Blow()


def march(world: World, king: int, duel: Duel) -> Blow:
    """The King crosses his hall with the dark behind him, and throws spears along rows."""
    by, (x, y) = 1 if duel.rule.style == "east" else -1, duel.prey
    edge = duel.here[0] + by * (not duel.is_resting) if duel.clock > 1 else -by * 999
    edge = within_the_hall(edge, duel.paths.floor)
    move(world, king, duel.prey if by * (x - edge) <= 0 else (edge, y))
    change(world, king, facing=(by, 0))
    if duel.is_due():
        update(world, king, marks=())
        return Blow(any(abs(y - row) <= duel.rule.reach for _, row in duel.marks))
    if duel.is_due(duel.rule.warning):
        update(world, king, marks=(duel.prey,))
    return Blow()


def within_the_hall(x: int, floor: Mask) -> int:
    """The nearest column that is no farther west or east than the floor goes."""
    columns = np.flatnonzero(floor.any(axis=0))
    return max(int(columns[0]), min(int(columns[-1]), x))
