"""Finding the units of a battle, and reading their state."""

from components.health import Health
from components.league_tactics import Battlefield, Due, Identity, Place, Progress, Unit, unpack_unit
from components.play import Component
from levels.league.tactics.kinds import KINDS, Kind, new_unit
from systems.health import is_alive
from systems.world import World


def living(world: World, *kinds: type[Component]) -> list[int]:
    """The living units that have all of these components, in the order of their numbers."""
    return [unit for unit in world.ids(*kinds) if is_alive(world, unit)]


def occupants(world: World) -> dict[int, int]:
    """The living unit in each cell that has one."""
    return {place.cell: unit for unit, place, health in world.each(Place, Health) if health.points}


def unit_at(world: World, cell: int) -> int | None:
    return occupants(world).get(cell)


def blocked_cells(world: World) -> set[int]:
    """The cells that hold a rock or a living unit."""
    return {*world.one(Battlefield).rocks, *occupants(world)}


def cell_of(world: World, unit: int) -> int:
    return world.get(unit, Place).cell


def kind_of(world: World, unit: int) -> str:
    return world.get(unit, Identity).kind


def traits_of(world: World, unit: int) -> Kind:
    return KINDS[kind_of(world, unit)]


def numbered(world: World, number: int) -> int:
    """The entity of the unit that orders and events call by this number."""
    return world.ids(Identity)[number]


def due_now(world: World, schedule: tuple[Due, ...]) -> list[Due]:
    """The entries of a schedule that belong to the present round."""
    return [due for due in schedule if due.round == world.one(Progress).round]


def spawn_unit(world: World, unit: Unit) -> int:
    return world.spawn(*unpack_unit(unit))


def spawn_foe(world: World, due: Due) -> int:
    """Put a scheduled foe on the field, with the next free number."""
    return spawn_unit(world, new_unit(len(world.ids(Identity)), due.name, due.cell))
