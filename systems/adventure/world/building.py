"""Turns the story and a seed's layout into entities."""

from collections.abc import Iterator

from components.adventure import (
    Combination,
    Container,
    Deeds,
    Edible,
    Fixed,
    Lock,
    Named,
    Person,
    Player,
    Room,
    Scales,
    Weight,
)
from components.items import Inside
from components.play import Component, Hidden, Origin
from levels.adventure.layout import Layout, lay_out
from levels.adventure.reader import story
from levels.adventure.story import OPPOSITE, ThingEntry
from systems.world import ROOT, World


def build(world: World) -> None:
    tale = story()
    layout = lay_out(tale, world.one(Origin).seed)
    ids = {name: world.spawn(Named(name)) for name in (*tale.rooms, *tale.things)}
    for name, ways in layout.exits.items():
        exits = tuple((way, ids[ways[way]]) for way in OPPOSITE if way in ways)
        world.put(ids[name], Room(*layout.cells[name], exits))
    for name, thing in tale.things.items():
        for part in _parts(thing, layout):
            world.put(ids[name], part)
        if place := layout.hiding_places.get(name, thing.place):
            world.put(ids[name], Inside(ids[place]))
    world.spawn(Player(tale.carry_limit), Inside(ids[tale.start]))
    world.put(ROOT, Deeds())


def _parts(thing: ThingEntry, layout: Layout) -> Iterator[Component]:
    if thing.weight is not None:
        yield Weight(thing.weight)
    if thing.weight is None or thing.stuck:
        yield Fixed()
    if thing.hides_in:
        yield Hidden()
    if thing.edible:
        yield Edible()
    if thing.talk:
        yield Person()
    if thing.lockable:
        yield Lock(locked=bool(thing.key), key=thing.key)
    if thing.container:
        has_lid = thing.container == "closed"
        yield Container(open=not has_lid, has_lid=has_lid)
    if thing.combination:
        yield Combination(layout.combination, thing.combination)
    if thing.scales:
        yield Scales(layout.balance)
