"""The explorers' powers: what each would do, as plain values, and then the doing of it."""

from typing import NamedTuple

from components.dungeon import Fading, Gate, Ghost
from components.dungeon_expedition import Power, Robbed
from components.faults import Refused, quoted
from components.grid import Position, Step
from components.words import tr, tr_count
from levels.dungeon.expedition.content import EXPLORERS, Laws
from levels.dungeon.expedition.spots import STRIDES, Bits, cell_of, gap, run_from, spot_of
from levels.dungeon.layout import STEPS
from systems.dungeon.expedition.effects import daze, hasten_power, pick_pockets
from systems.dungeon.expedition.state import (
    deeds_of,
    edition_of,
    floor_bits,
    laws_in,
    note,
    player_spot,
    unknown_bits,
)
from systems.dungeon.level import heading_of, placed, player_of
from systems.world import ROOT, World

GATE_TURNS = 8
POCKET = 5  # coins
_SAID = {
    "leap": tr("You leap."),
    "rework": tr("You rework the stone."),
    "stillness": tr("You breathe out, and all is still."),
    "grapnel": tr("Your grapnel bites."),
}


class Feat(NamedTuple):
    """What one use of a power would do."""

    to: int  # where the player ends up
    dazes: tuple[int, ...] = ()  # ghosts, by index
    swaps: bool = False  # with the ghost that is dazed
    gate: int = 0  # the spot on which a gate rises


def feat_of(
    explorer: str, laws: Laws, at: int, haunted: list[int], stride: int, floor: Bits
) -> Feat | None:
    """What a power would do from the spot `at`, given the ghosts' spots and the floor seen."""
    power, reach = EXPLORERS[explorer].power, EXPLORERS[explorer].reach + laws.reach
    if power == "stillness":
        near = (n for n, spot in enumerate(haunted) if gap(spot, at) <= reach)
        return Feat(at, tuple(near))
    run = run_from(at, stride, reach, floor)
    if power == "leap":
        return next((Feat(spot) for spot in reversed(run) if spot not in haunted), None)
    if power == "grapnel":
        hooked = next((spot for spot in run if spot in haunted), 0)
        return Feat(hooked, (haunted.index(hooked),), True) if hooked else _last(run)
    if run:
        return None if run[0] in haunted else Feat(at, gate=run[0])
    beyond = behind_wall(at, stride, reach, floor)
    return Feat(beyond) if beyond else None


def behind_wall(at: int, stride: int, reach: int, floor: Bits) -> int:
    """The first floor spot in a straight line within `reach`, through any wall, or 0."""
    line = (at + stride * steps for steps in range(1, reach + 1))
    return next((spot for spot in line if spot > 0 and floor >> spot & 1), 0)


def feats_now(world: World) -> dict[str, Feat]:
    """What the power would do in each direction that works, whether or not it is ready."""
    haunted = [spot_of((at.x, at.y)) for _, at, _ in world.each(Position, Ghost)]
    explorer, laws = world.one(Power).explorer, laws_in(world)
    here, floor = player_spot(world), floor_bits(world) & ~unknown_bits(world)
    feats = {way: feat_of(explorer, laws, here, haunted, by, floor) for way, by in STRIDES.items()}
    return {way: feat for way, feat in feats.items() if feat}


def cooldown_of(world: World) -> int:
    usual = edition_of(world).cooldowns[world.one(Power).explorer]
    return max(3, usual * laws_in(world).cooldown // 4)


def read_power(world: World, aim: list[str]) -> None:
    """Read the words after `use power`, or refuse them.

    With no direction it goes the way of the last step, or else the first way that works.
    """
    if aim[1:] or (aim and aim[0] not in STRIDES):
        words = quoted(" ".join(aim))
        raise Refused(
            tr("{words} does not belong in 'use power DIRECTION'.", words=words), "unknown_move"
        )
    if laws_in(world).powerless:
        raise Refused(tr("Your power does not work in this silence."), "power_not_ready")
    if turns := world.one(Power).ready_in:
        words = tr_count(
            "Your power is not ready: it needs {count} more turn.",
            "Your power is not ready: it needs {count} more turns.",
            turns,
        )
        raise Refused(words, "power_not_ready")
    feats, heading = feats_now(world), heading_of(world)
    ahead = [way for way, step in STEPS.items() if step == heading]
    way = next(iter(aim or [way for way in ahead if way in feats] or feats), "")
    if way not in feats:
        raise Refused(tr("Your power can do nothing that way."), "no_target")
    note(world, used="power", aim=STRIDES[way])


def use_power(world: World) -> None:
    deeds = deeds_of(world)
    if deeds.used != "power":
        return
    feat = feats_now(world)[next(way for way, by in STRIDES.items() if by == deeds.aim)]
    (x, y), entities = cell_of(feat.to), world.ids(Position, Ghost)
    world.put(player_of(world), Step(x - deeds.start[0], y - deeds.start[1]))
    explorer, dazed = world.one(Power).explorer, [entities[index] for index in feat.dazes]
    world.put(ROOT, Power(explorer, cooldown_of(world) + 1))  # this turn counts one off
    world.say("power", _SAID[EXPLORERS[explorer].power])
    daze(world, dazed, laws_in(world).daze + 1)
    if feat.swaps:
        world.put(dazed[0], Position(*deeds.start))
        if not world.has(dazed[0], Robbed):
            world.put(dazed[0], Robbed())
            note(world, crossed=(dazed[0],))
            pick_pockets(world, (dazed[0],), POCKET)
    if feat.gate:
        cell = cell_of(feat.gate)
        gate = placed(world, Gate).get(cell) or world.spawn(Position(*cell), Gate())
        world.put(gate, Fading(GATE_TURNS))


def recover_power(world: World) -> None:
    hasten_power(world, 1)


def _last(run: list[int]) -> Feat | None:
    return Feat(run[-1]) if run else None
