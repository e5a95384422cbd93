"""Hints: the coach's next order, with what it gains in words."""

from components.hedge import Order, Outlook
from components.scene import Hint
from components.words import joined, tr, tr_count
from levels.hedge.economy import interest
from levels.hedge.lanterns import light_of, reach_of
from levels.hedge.model.building import after, lamp_of
from levels.hedge.ways import gaps, ways
from systems.hedge import words
from systems.hedge.coach import damage_in, next_order
from systems.hedge.orders import text_of
from systems.hedge.outlook import outlook_of
from systems.world import World


def hint(world: World) -> Hint:
    """The next order of a good defence, and why. The hint's detail is the `Order`."""
    outlook = outlook_of(world)
    order = next_order(outlook)
    return Hint(text_of(outlook.defence.garden, order), reason_for(outlook, order), detail=order)


def reason_for(outlook: Outlook, order: Order) -> str:
    """Say what an order is, and what it gains."""
    if order.verb == "wave":
        return joined([tr("Call the wave."), _why_call(outlook)])
    built = after(outlook, order)
    why = _why_plant(outlook, built) if order.verb == "plant" else _why_light(outlook, order)
    return joined([_action(outlook, order), why, _saving(damage_in(outlook), damage_in(built))])


def _action(outlook: Outlook, order: Order) -> str:
    cell = words.place(outlook.defence.garden, order.cell)
    if order.verb == "plant":
        return tr("Plant a hedge at {cell}.", cell=cell)
    lamp = lamp_of(outlook.defence, order)
    name, oil = words.lantern_name(lamp.kind, lamp.upgrade), light_of(lamp.kind, lamp.upgrade).cost
    if order.verb == "hang":
        return tr("Hang a {name} at {cell} for {oil} oil.", name=name, cell=cell, oil=oil)
    return tr("Upgrade to a {name} at {cell} for {oil} oil.", name=name, cell=cell, oil=oil)


def _saving(was: int, now: int) -> str:
    if now >= was:
        return ""
    if now:
        return tr("The wave would then cost {now} health, not {was}.", now=now, was=was)
    return tr("No ghost would then get through.")


def _why_call(outlook: Outlook) -> str:
    if damage := damage_in(outlook):
        return tr("It costs {damage} health, and nothing more seems to help.", damage=damage)
    if outlook.wave < outlook.waves and (oil := interest(outlook.stock.oil)):
        return tr("No ghost gets through, and the oil that you save earns {oil}.", oil=oil)
    return tr("No ghost gets through.")


def _why_plant(outlook: Outlook, built: Outlook) -> str:
    garden = outlook.defence.garden
    before, now = (ways(garden, each.defence.hedges) for each in (outlook, built))
    number = max(range(len(now)), key=lambda n: len(now[n]) - len(before[n]))
    wave, old, new = garden.gates[number].opens, len(before[number]) - 1, len(now[number]) - 1
    if new > old and wave > outlook.wave:
        return tr("Wave {wave}'s new way grows from {old} to {new}.", wave=wave, old=old, new=new)
    if new > old:
        return tr("The way grows from {old} steps to {new}.", old=old, new=new)
    if now != before and outlook.defence.lamps:
        return tr("It steers the ghosts into more light.")
    return tr("It begins a wall that later shapes can finish.")


def _why_light(outlook: Outlook, order: Order) -> str:
    defence = outlook.defence
    if order.cell in gaps(defence, outlook.troops):
        return tr("It shuts the hedge that wraiths would slip through.")
    walked = {cell for way in ways(defence.garden, defence.hedges) for cell in way[:-1]}
    lit = len(walked.intersection(reach_of(defence, lamp_of(defence, order))))
    return tr_count(
        "It lights {count} cell of the way.", "It lights {count} cells of the way.", lit
    )
