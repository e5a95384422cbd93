"""Describes the coming wave and the player's stock in words, for the terminal."""

from components.hedge import Order, Outlook, Shape
from levels.hedge.economy import matches_left
from levels.hedge.lanterns import LANTERNS, light_of
from levels.hedge.model.forecast import forecast
from levels.hedge.shapes import size_of
from levels.hedge.ways import ways
from systems.hedge import words
from systems.hedge.outlook import outlook_of
from systems.play import is_over
from systems.world import ROOT, World


def describe(world: World) -> None:
    if is_over(world):
        return
    outlook, order = outlook_of(world), world.find(ROOT, Order)
    garden, stock = outlook.defence.garden, outlook.stock
    if not order:
        for kind, light in LANTERNS.items():
            world.say(
                "lantern", f"hang {kind} x y, for {light.cost} oil: {words.about_lantern(kind)}"
            )
    elif order.verb == "hang":
        for n in range(2):
            move, cost = (
                f"upgrade {words.place(garden, order.cell)} {n}",
                light_of(order.kind, n).cost,
            )
            world.say("upgrade", f"{move}, for {cost} oil: {words.about_lantern(order.kind, n)}")
    if not order or order.verb == "wave":
        _announce(world, outlook)
    for gate, way in zip(garden.gates, ways(garden, outlook.defence.hedges), strict=True):
        where = words.place(garden, gate.cell)
        if gate.opens <= outlook.wave:
            world.say("way", f"The way from {where} has a length of {len(way) - 1}.")
        else:
            world.say("way", f"The gate at {where} opens in wave {gate.opens}.")
    hand = "; ".join(f"{n} is {_picture(shape)}" for n, shape in enumerate(stock.hand)) or "none"
    world.say("stock", f"Oil: {stock.oil}. Matches: {matches_left(outlook.builds)}. Shapes: {hand}")
    world.say("forecast", words.verdict(outlook, forecast(outlook.defence, outlook.troops)))


def _announce(world: World, outlook: Outlook) -> None:
    garden = outlook.defence.garden
    for troop in outlook.troops:
        who, gate = words.ghosts(troop.count, troop.kind), garden.gates[troop.gate].cell
        coming = f"Coming from {words.place(garden, gate)}: {who} with {troop.health} health."
        world.say("coming", f"{coming} {words.ABOUT_GHOSTS[troop.kind]}")
    if outlook.next_kinds:
        world.say("after", f"In the wave after: {', '.join(outlook.next_kinds)}.")


def _picture(shape: Shape) -> str:
    """A shape on one line, with a slash between its rows."""
    width, height = size_of(shape)
    return "/".join("".join(".H"[(x, y) in shape] for x in range(width)) for y in range(height))
