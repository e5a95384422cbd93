"""How foes come onto the field, and where they walk and aim. None of it takes chance."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from components.league_tactics import (
    Aim,
    Battlefield,
    Boost,
    Facing,
    Foe,
    Hero,
    Identity,
    Pinned,
    Place,
    Progress,
    Ward,
)
from components.words import tr
from levels.league.tactics.cells import APART, DIRECTIONS, RAYS, opposite, towards
from levels.league.tactics.kinds import FEWEST_FOES, GIFTS, LURES, TRAMPLE
from systems.league.tactics.battle.attacks import struck_cells
from systems.league.tactics.battle.effects import hurt
from systems.league.tactics.battle.objectives import add_to_count
from systems.league.tactics.battle.steps import walkable_cells
from systems.league.tactics.battle.units import (
    blocked_cells,
    cell_of,
    due_now,
    living,
    spawn_foe,
    traits_of,
)
from systems.league.tactics.words import name_of
from systems.world import World


class _Attack(NamedTuple):
    worth: int
    facing: int
    reach: int


def open_holes(world: World) -> None:
    """A foe comes up from each hole, unless a unit stands on it and is hurt instead."""
    field = world.one(Battlefield)
    for due in due_now(world, field.arrivals):
        if due.cell not in blocked_cells(world):
            spawn_foe(world, due)
            continue
        hurt(world, due.cell, TRAMPLE)
        if field.objective == "rout":  # a foe that is kept down counts as beaten
            add_to_count(world, 1)


def send_reserves(world: World) -> None:
    """More foes walk on while too few are left."""
    for due in due_now(world, world.one(Battlefield).reserves):
        if len(living(world, Foe)) < FEWEST_FOES and due.cell not in blocked_cells(world):
            foe = world.get(spawn_foe(world, due), Identity)
            world.say("reserve", tr("{name} walks on from the right.", name=name_of(foe)))


def ready_foes(world: World) -> None:
    """Living foes forget their last attack, and their pins wear off by a round."""
    for foe in living(world, Foe):
        world.drop(foe, Aim)
        world.drop(foe, Boost)
        if (pinned := world.find(foe, Pinned)) and pinned.rounds > 1:
            world.put(foe, Pinned(pinned.rounds - 1))
        else:
            world.drop(foe, Pinned)


def walk_and_aim(world: World) -> None:
    """Each foe in turn walks to the best cell from which to attack, and takes aim."""
    prey = living(world, Ward) or living(world, Hero)
    goals = world.one(Battlefield).circle or [cell_of(world, unit) for unit in prey]
    appeal, aimed_at = _appeal_of_cells(world), Counter[int]()
    for foe in living(world, Foe):
        attacks = _best_attacks(world, foe, aimed_at)
        cells = [cell_of(world, foe)] if world.has(foe, Pinned) else walkable_cells(world, foe)
        worth = {
            cell: (attacks[cell].worth if cell in attacks else -_distance(cell, goals))
            + appeal[cell]
            + LURES.danger * (cell in aimed_at)
            for cell in cells
        }
        world.put(foe, Place(best := max(worth, key=worth.__getitem__)))
        if best in attacks:
            world.put(foe, Facing(attacks[best].facing))
            world.put(foe, Aim(attacks[best].reach))
            aimed_at.update(struck_cells(world, foe))
        else:
            world.put(foe, Facing(towards(best, goals)))


def _distance(cell: int, goals: Sequence[int]) -> int:
    return min(APART[cell][goal] for goal in goals)


def _appeal_of_cells(world: World) -> Counter[int]:
    """How much any foe likes to stand in each cell, for its circle, fire, angel or seed."""
    field = world.one(Battlefield)
    fires = {cell: LURES.danger for cell, _ in world.one(Progress).fires}
    appeal = Counter(dict.fromkeys(field.circle, LURES.circle) | fires)
    gifts = [angel for angel in due_now(world, field.angels) if GIFTS[angel.name].health >= 0]
    for due in gifts + due_now(world, field.seeds):
        appeal[due.cell] += LURES.gift
    return appeal


def _best_attacks(world: World, foe: int, aimed_at: Counter[int]) -> dict[int, _Attack]:
    """The foe's best attack from each cell that has one. `aimed_at` counts other foes' attacks."""
    traits, best = traits_of(world, foe), dict[int, _Attack]()
    in_the_way = blocked_cells(world) - {cell_of(world, foe)} if traits.attack == "shot" else ()
    for victim in living(world, Hero) + living(world, Ward):
        target = cell_of(world, victim)
        worth = LURES.ward if world.has(victim, Ward) and traits.attack != "snare" else LURES.hero
        worth += LURES.already_aimed_at * aimed_at[target]
        for direction in DIRECTIONS:
            for reach, cell in enumerate(RAYS[target][direction][: traits.far], start=1):
                if reach >= traits.near:
                    attack = _Attack(worth + min(reach, 3), opposite(direction), reach)
                    best[cell] = max(attack, best.get(cell, attack))
                if cell in in_the_way:
                    break
    return best
