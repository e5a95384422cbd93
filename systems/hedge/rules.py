"""Hedge.

Ghosts come through a garden's gates and take the shortest way to a seedling. Before each wave the
player plants dealt shapes of hedge to lengthen that way, and spends oil on lanterns, which hang on
hedges and rocks and dispel the ghosts. Nothing may shut a gate off. A wave takes no chance, so its
forecast is exact. The game is won if the seedling has health left after the last wave.
"""

from components.health import Health
from components.hedge import Builds, Hedge, HedgeOptions, Order, Schedule, Seedling, Spot, Stock
from components.play import Origin
from levels.hedge.board import read_garden
from levels.hedge.economy import HEALTH
from levels.hedge.generator import Siege, besiege, make_siege
from levels.hedge.waves import TERMS
from systems.hedge.building import hang, plant, take_back, upgrade
from systems.hedge.ghosts import bite, dispel, enter, muster, walk
from systems.hedge.hints import hint
from systems.hedge.lanterns import expose, kindle, shine, snuff
from systems.hedge.narrator import describe
from systems.hedge.orders import read
from systems.hedge.rating import rate
from systems.hedge.records import standing
from systems.hedge.scene import scene
from systems.hedge.waves import ending, march, settle_wave
from systems.play import only_if
from systems.rules import Rules
from systems.world import ROOT, System, World


def setup(world: World, options: HedgeOptions) -> None:
    _open(world, options, make_siege(world.one(Origin).seed, options))


def load(world: World, options: HedgeOptions, board: bytes) -> None:
    """Set up the garden in a board file, with the seed's shapes and waves."""
    drawn = read_garden(board, TERMS[options.mode].openings)
    for cell in sorted(drawn.hedges):
        world.spawn(Hedge(), Spot(cell))
    _open(world, options, besiege(world.one(Origin).seed, options, drawn.garden, drawn.hedges))


def _open(world: World, options: HedgeOptions, siege: Siege) -> None:
    stock = Stock(TERMS[options.mode].oil, siege.waves[0].hand)
    for component in (siege.garden, Schedule(siege.waves), stock, Builds()):
        world.put(ROOT, component)
    world.spawn(Seedling(), Spot(siege.garden.seedling), Health(HEALTH, HEALTH))
    describe(world)


def _on(verb: str, *systems: System) -> tuple[System, ...]:
    """The same systems, run only for orders with this verb."""
    return only_if(lambda world: world.one(Order).verb == verb, *systems)


def clear_order(world: World) -> None:
    world.drop(ROOT, Order)


STEP = (walk, bite, enter, expose, shine, dispel)

TURN = (
    *_on("plant", plant),
    *_on("hang", hang),
    *_on("upgrade", upgrade),
    *_on("back", take_back),
    *_on("wave", muster, kindle, march, snuff, settle_wave),  # `march` repeats STEP
    describe,
    clear_order,
)

RULES = Rules(
    revision=1,
    options=HedgeOptions,
    setup=setup,
    load=load,
    read=read,
    systems=TURN,
    step=STEP,
    scene=scene,
    hint=hint,
    rate=rate,
    ending=ending,
    standing=standing,
)
