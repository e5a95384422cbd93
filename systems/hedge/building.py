"""The systems that build between waves, and take a build back."""

from components.hedge import Build, Builds, Garden, Hedge, Lantern, Order, Spot, Stock
from components.play import Component
from levels.hedge.lanterns import light_of
from levels.hedge.shapes import cells_of
from systems.world import ROOT, World


def plant(world: World) -> None:
    order, stock = world.one(Order), world.one(Stock)
    cells = cells_of(world.one(Garden), stock.hand, order)
    for cell in cells:
        world.spawn(Hedge(), Spot(cell))
    hand = tuple(shape for number, shape in enumerate(stock.hand) if number != order.number)
    _record(world, cells, Stock(stock.oil, hand))


def hang(world: World) -> None:
    order = world.one(Order)
    world.spawn(lantern := Lantern(order.kind), Spot(order.cell))
    _pay_for(world, lantern)


def upgrade(world: World) -> None:
    order = world.one(Order)
    entity = _at(world, Lantern, order.cell)
    world.put(entity, lantern := Lantern(world.get(entity, Lantern).kind, order.number))
    _pay_for(world, lantern)


def take_back(world: World) -> None:
    """Remove the latest build, and return its shape or its oil."""
    *earlier, last = world.one(Builds).done
    for cell in last.cells:
        entity = _at(world, Hedge if last.order.verb == "plant" else Lantern, cell)
        if last.order.verb == "upgrade":
            world.put(entity, Lantern(world.get(entity, Lantern).kind))
        else:
            world.despawn(entity)
    world.put(ROOT, last.stock)
    world.put(ROOT, Builds(tuple(earlier)))


def _pay_for(world: World, lantern: Lantern) -> None:
    stock, cost = world.one(Stock), light_of(lantern.kind, lantern.upgrade).cost
    _record(world, (world.one(Order).cell,), Stock(stock.oil - cost, stock.hand))


def _record(world: World, cells: tuple[int, ...], left: Stock) -> None:
    """Note a build so that it can be taken back, and leave the player the stock that is left."""
    build = Build(world.one(Order), cells, world.one(Stock))
    world.put(ROOT, Builds((*world.one(Builds).done, build)))
    world.put(ROOT, left)


def _at(world: World, kind: type[Component], cell: int) -> int:
    return next(entity for entity, spot, _ in world.each(Spot, kind) if spot.cell == cell)
