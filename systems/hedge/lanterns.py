"""The systems by which lanterns act on ghosts during a wave."""

from components.health import Health
from components.hedge import Armour, Exposed, Lamp, Lantern, Lights, Route, Shone, Spot, Trail
from levels.hedge.lanterns import Light, hit, light_of, reach_of
from systems.health import hurt, is_alive
from systems.hedge.outlook import defence_of
from systems.world import World


def kindle(world: World) -> None:
    """Give each lantern the cells that it lights in this wave."""
    defence = defence_of(world)
    for entity, spot, lantern in world.each(Spot, Lantern):
        reach = reach_of(defence, Lamp(spot.cell, lantern.kind, lantern.upgrade))
        world.put(entity, Lights(frozenset(reach)))


def snuff(world: World) -> None:
    for entity, _ in world.each(Lights):
        world.drop(entity, Lights)


def frosts_of(world: World) -> list[tuple[int, frozenset[int]]]:
    """The steps for which each frost holds a ghost, and its cells. The strongest comes first."""
    frosts = [(light.holds, cells) for light, cells in _lights(world) if light.holds]
    return sorted(frosts, key=lambda frost: -frost[0])


def expose(world: World) -> None:
    """Mark the ghosts that are in a prism's light. Of two prisms, the stronger counts."""
    prisms = [(light.exposes, cells) for light, cells in _lights(world) if light.exposes]
    for ghost, trail in world.each(Trail):
        if found := [extra for extra, cells in prisms if not cells.isdisjoint(trail.cells)]:
            world.put(ghost, Exposed(max(found)))
        else:
            world.drop(ghost, Exposed)


def shine(world: World) -> None:
    """Each lantern, in reading order, hits the ghosts that it aims at."""
    trails = world.each(Trail)
    walked = {cell for _, trail in trails for cell in trail.cells}
    lit = [(entity, it.cells) for entity, it in world.each(Lights) if it.cells & walked]
    for entity, cells in sorted(lit, key=lambda row: world.get(row[0], Spot).cell):
        spot, lantern = world.get(entity, Spot), world.get(entity, Lantern)
        light = light_of(lantern.kind, lantern.upgrade)
        in_reach = [ghost for ghost, trail in trails if not cells.isdisjoint(trail.cells)]
        targets = _aim(world, light, [ghost for ghost in in_reach if is_alive(world, ghost)])
        for ghost in targets:
            armour = world.find(ghost, Armour) or Armour(0)
            exposed = world.find(ghost, Exposed) or Exposed(0)
            hurt(world, ghost, hit(light.damage, armour.points, exposed.damage))
        if targets:
            struck = tuple(world.get(ghost, Spot).cell for ghost in targets)
            world.emit(Shone(spot.cell, lantern.kind, struck))


def _aim(world: World, light: Light, ghosts: list[int]) -> list[int]:
    """Choose a lantern's targets among the ghosts in its reach. The older of equals comes first."""
    if light.aim == "foremost":
        ghosts.sort(key=lambda ghost: len(world.get(ghost, Route).ahead))
    elif light.aim == "toughest":
        ghosts.sort(key=lambda ghost: -world.get(ghost, Health).points)
    return ghosts if light.aim == "all" else ghosts[: light.targets]


def _lights(world: World) -> list[tuple[Light, frozenset[int]]]:
    lit = world.each(Lantern, Lights)
    return [(light_of(lantern.kind, lantern.upgrade), lights.cells) for _, lantern, lights in lit]
