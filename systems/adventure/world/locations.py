"""Where things are, and which of them the player can see."""

from components.adventure import Container, Deeds, Named, Player, Room, Scales, Visited, Weight
from components.items import Inside
from components.play import Hidden
from systems.inventory import contents
from systems.world import World


def player(world: World) -> int:
    return world.ids(Player)[0]


def here(world: World) -> int:
    return world.get(player(world), Inside).holder


def name_of(world: World, entity: int) -> str:
    return world.get(entity, Named).name


def named(world: World, name: str) -> int | None:
    """The entity with this name, or None if it has left the game."""
    return next((e for e in world.ids(Named) if world.get(e, Named).name == name), None)


def the_one(world: World, name: str) -> int:
    entity = named(world, name)
    assert entity is not None, f"{name} has left the game"
    return entity


def holder_of(world: World, entity: int) -> int | None:
    inside = world.find(entity, Inside)
    return inside.holder if inside else None


def is_held(world: World, entity: int | None) -> bool:
    return entity is not None and holder_of(world, entity) == player(world)


def is_in_a_room(world: World, entity: int) -> bool:
    """False for a thing that has yet to enter the story, and for whatever is inside one."""
    holder = holder_of(world, entity)
    return world.has(entity, Room) if holder is None else is_in_a_room(world, holder)


def room_of(world: World, entity: int) -> int:
    while not world.has(entity, Room):
        entity = world.get(entity, Inside).holder
    return entity


def exits_of(world: World, room: int) -> dict[str, int]:
    return dict(world.get(room, Room).exits)


def carried(world: World) -> list[int]:
    return contents(world, player(world))


def shown_in(world: World, holder: int) -> list[int]:
    """What lies in a room or a container, without the player and whatever is hidden."""
    found = contents(world, holder)
    return [e for e in found if world.has(e, Named) and not world.has(e, Hidden)]


def is_open(world: World, entity: int) -> bool:
    container = world.find(entity, Container)
    return container is not None and container.open


def around(world: World) -> list[int]:
    """What is in this room, or in an open container in it."""
    things = shown_in(world, here(world))
    return things + [e for box in things if is_open(world, box) for e in shown_in(world, box)]


def weight_of(world: World, entity: int) -> int:
    weight = world.find(entity, Weight)
    return weight.kg if weight else 0


def load_of(world: World, holder: int) -> int:
    return sum(weight_of(world, entity) for entity in contents(world, holder))


def is_balanced(world: World, scales: int, above: int) -> bool:
    """Whether the scales hold the right load, or the player has already ridden them up."""
    return world.has(above, Visited) or load_of(world, scales) == world.get(scales, Scales).kg


def carry_limit(world: World) -> int:
    return world.get(player(world), Player).carry_limit


def can_lift(world: World, entity: int) -> bool:
    return load_of(world, player(world)) + weight_of(world, entity) <= carry_limit(world)


def is_done(world: World, deed: str) -> bool:
    return deed in world.one(Deeds).done
