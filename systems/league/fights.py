"""The fights between heroes that share a cell."""

from components.grid import Position
from components.health import Health, Lingering
from components.league import Attack, Fighter, Fights, Fought, Hero, Killed, Scenario, Stun
from systems.health import hurt, is_alive
from systems.league.abilities import attack
from systems.league.classes import xp_for
from systems.league.heroes import fighter_of, gain_xp
from systems.world import World


def fight(world: World) -> None:
    """Play a fight in each cell, between its two living heroes with the lowest numbers."""
    terrain = world.one(Scenario).terrain
    heroes = zip(world.ids(Hero), world.column(Position), world.column(Health), strict=True)
    first_in: dict[Position, int] = {}
    pairs: dict[int, tuple[int, Position]] = {}
    for entity, cell, health in heroes:
        if health.points > 0 and (first := first_in.setdefault(cell, entity)) != entity:
            pairs.setdefault(first, (entity, cell))
    for first, (second, cell) in sorted(pairs.items()):
        if 0 <= cell.y < len(terrain) and 0 <= cell.x < len(terrain[0]):
            _exchange(world, first, second, cell, terrain[cell.y][cell.x])
    if pairs:
        world.beat("fight")


def _exchange(world: World, first: int, second: int, cell: Position, ground: str) -> None:
    a, b = fighter_of(world, first), fighter_of(world, second)
    by_a, by_b = attack(a, b, ground), attack(b, a, ground)
    world.emit(Fought(cell.x, cell.y, (a.number, b.number), (by_a, by_b)))
    _suffer(world, first, a, by_b)
    _suffer(world, second, b, by_a)
    # The second hero's death comes before the first's, and the first's levels before the second's.
    sides = ((first, a, second, b), (second, b, first, a))
    kills = [
        (entity, hero, foe) for entity, hero, other, foe in sides if not is_alive(world, other)
    ]
    for _, killer, victim in kills:
        world.emit(Killed(victim.number, killer.number))
    for entity, killer, victim in kills:
        gain_xp(world, entity, xp_for(killer, victim))


def _suffer(world: World, entity: int, victim: Fighter, attack: Attack) -> None:
    hurt(world, entity, victim.health if attack.slays else attack.damage)
    world.put(entity, Fights(victim.fights + 1))
    if not (attack.lingering_rounds or attack.stun_rounds):  # a Wizard leaves effects as they are
        return
    if attack.lingering_rounds:
        world.put(entity, Lingering(attack.lingering, attack.lingering_rounds))
    else:
        world.drop(entity, Lingering)
    if attack.stun_rounds:
        world.put(entity, Stun(attack.stun_rounds))
    else:
        world.drop(entity, Stun)
