"""Lights.

Touching a lantern switches it and its four neighbours. The game is won when all are out.
"""

from components.faults import Refused
from components.grid import Position
from components.lights import Lantern, LightsOptions, Touch
from components.play import Turn
from components.scene import Hint, Piece, Scene
from systems.lights.solver import crossed, solve
from systems.movement import by_cell, read_cell
from systems.play import count_turn, end_game
from systems.rules import Rules
from systems.world import World


def setup(world: World, options: LightsOptions) -> None:
    """Touches made on a dark board can be made again, so every board can be won."""
    cells = [Position(x, y) for y in range(options.size) for x in range(options.size)]
    rng, lit = world.stream("start"), set[Position]()
    while not lit:
        for cell in cells:
            lit ^= crossed(cell, options.size) if rng.chance(1, 2) else set()
    for cell in cells:
        world.spawn(cell, Lantern(cell in lit))


def read(world: World, move: str) -> None:
    match move.split():
        case ["touch", x, y]:
            size = world.one(LightsOptions).size
            world.put(by_cell(world, Lantern)[read_cell(x, y, size, size)], Touch())
        case _:
            raise Refused("A move is 'touch X Y'.", "unknown_move")


def switch(world: World) -> None:
    lanterns = by_cell(world, Lantern)
    for touched, at, _ in world.each(Position, Touch):
        world.drop(touched, Touch)
        for cell in crossed(at, world.one(LightsOptions).size):
            world.put(lanterns[cell], Lantern(not world.get(lanterns[cell], Lantern).lit))


def judge(world: World) -> None:
    if not _lit(world):
        end_game(world, "won", f"All dark, in {world.one(Turn).number} touches.")


def scene(world: World, reveal: bool) -> Scene:
    size, lit = world.one(LightsOptions).size, _lit(world)
    return Scene(
        width=size,
        height=size,
        board=tuple("".join(".*"[Position(x, y) in lit] for x in range(size)) for y in range(size)),
        facts={"lit": len(lit)},
        summary=f"{len(lit)} still lit",
        pieces=tuple(
            Piece(entity, at.x, at.y, "lantern-amber" if lantern.lit else "lights-out")
            for entity, at, lantern in world.each(Position, Lantern)
        ),
    )


def hint(world: World) -> Hint | None:
    touches = solve(_lit(world), world.one(LightsOptions).size)
    return Hint(f"touch {touches[0].x} {touches[0].y}", f"It can be done in {len(touches)}.")


def _lit(world: World) -> set[Position]:
    return {at for _, at, lantern in world.each(Position, Lantern) if lantern.lit}


RULES = Rules(
    revision=1,
    options=LightsOptions,
    setup=setup,
    read=read,
    systems=(switch, count_turn, judge),
    scene=scene,
    hint=hint,
)
