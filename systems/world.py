"""The fence around esper: one named context, stable ids, sorted queries and snapshots."""

import itertools
import weakref
from collections.abc import Callable, Mapping, Set
from typing import Any, TypeVar, overload

import esper
from msgspec import Struct

from components.events import Event, Said
from components.play import Component, Origin
from levels.rng import Rng

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
System = Callable[["World"], None]
_Parts = dict[type, Any]  # an entity's components, by type

ROOT = 1  # the entity that holds what belongs to the whole game

_serial = itertools.count()
# A finaliser can run on any thread, and esper is not thread-safe: the next world cleans up.
_abandoned: list[str] = []


class Snapshot(Struct, frozen=True):
    entities: dict[int, tuple[Component, ...]]
    next_id: int


class _Processor(esper.Processor):
    def __init__(self, system: System) -> None:
        self.system = system

    def process(self, world: "World") -> None:
        self.system(world)


class World:
    def __init__(self, systems: tuple[System, ...] = ()) -> None:
        self.now = 0  # the stamp of the move being played, in ms: the only time that rules read
        self.events: list[Event] = []
        self.on_beat: Callable[[str], None] | None = None
        self._systems = systems
        self._name = f"world-{next(_serial)}"
        self._next_id = ROOT
        self._handles: dict[int, int] = {}  # our id to esper's, which cannot be chosen
        self._ids: dict[int, int] = {}
        self._parts: dict[int, _Parts] = {}  # esper's own dictionaries: see `_create`
        self._queries: dict[tuple[type, ...], tuple[list[int], list[_Parts]]] = {}
        self._last: dict[int, tuple[Component, ...]] = {}  # the latest snapshot's entities
        self._touched: set[int] = set()  # and those changed since
        esper.switch_world(self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        for system in systems:
            esper.add_processor(_Processor(system))
        self.spawn()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy gets an esper context of its own, or changing it would change this world."""
        return World, (self._systems,), (self.snapshot(), self.now, list(self.events))

    def __setstate__(self, state: tuple[Snapshot, int, list[Event]]) -> None:
        snapshot, self.now, self.events = state
        self.restore(snapshot)

    @property
    def touched(self) -> Set[int]:
        """The entities that have been spawned, changed or despawned since the last snapshot."""
        return self._touched

    def run_turn(self) -> None:
        self._enter()
        esper.process(self)

    def spawn(self, *components: Component) -> int:
        entity = self._next_id
        self._next_id += 1
        self._create(entity, components)
        return entity

    def despawn(self, entity: int) -> None:
        self._enter()
        handle = self._handles.pop(entity)
        del self._ids[handle], self._parts[entity]
        esper.delete_entity(handle, immediate=True)
        self._touched.add(entity)
        self._queries.clear()

    def exists(self, entity: int) -> bool:
        return entity in self._handles

    def put(self, entity: int, component: Component) -> None:
        """Add a component, or replace the one of its type."""
        parts, kind = self._parts[entity], type(component)
        if kind in parts:
            parts[kind] = component
        else:
            self._enter()
            esper.add_component(self._handles[entity], component)
            self._forget(kind)
        self._touched.add(entity)

    def replace(self, kind: type[A], changes: Mapping[int, A]) -> None:
        """`put` for a crowd of entities, each of which already has a `kind`."""
        parts = self._parts
        for entity, component in changes.items():
            parts[entity][kind] = component
        self._touched.update(changes)

    def drop(self, entity: int, kind: type[Component]) -> None:
        """Remove a component, if the entity has it."""
        if self.has(entity, kind):
            self._enter()
            esper.remove_component(self._handles[entity], kind)
            self._touched.add(entity)
            self._forget(kind)

    def has(self, entity: int, kind: type[Component]) -> bool:
        return kind in self._parts[entity]

    def get(self, entity: int, kind: type[A]) -> A:
        component: A = self._parts[entity][kind]
        return component

    def find(self, entity: int, kind: type[A]) -> A | None:
        return self._parts[entity].get(kind)

    def one(self, kind: type[A]) -> A:
        """The root's component of this type."""
        return self.get(ROOT, kind)

    def ids(self, *kinds: type[Component]) -> list[int]:
        """The entities that have all of these, in order. The list is shared: do not change it."""
        return self._query(kinds)[0]

    @overload
    def each(self, a: type[A], /) -> list[tuple[int, A]]: ...
    @overload
    def each(self, a: type[A], b: type[B], /) -> list[tuple[int, A, B]]: ...
    @overload
    def each(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, A, B, C]]: ...
    def each(self, *kinds: type[Component]) -> list[Any]:
        """A row for each of `ids`: the entity, then its components."""
        entities, rows = self._query(kinds)
        columns = [[parts[kind] for parts in rows] for kind in kinds]
        return list(zip(entities, *columns, strict=True))

    def column(self, kind: type[A]) -> list[A]:
        """The component of each of `ids(kind)`. For a crowd it is much cheaper than `each`."""
        return [parts[kind] for parts in self._query((kind,))[1]]

    def stream(self, purpose: str, *keys: int) -> Rng:
        return Rng(self.one(Origin).seed, purpose, *keys)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def say(self, id: str, text: str) -> None:
        self.emit(Said(id, text))

    def beat(self, name: str) -> None:
        """End a visible phase of the turn. The turn's own end needs no beat."""
        if self.on_beat:
            self.on_beat(name)

    def snapshot(self) -> Snapshot:
        """Shallow, and sharing every unchanged entity with the snapshot before it."""
        if self._touched:
            self._enter()
            self._last = dict(self._last)
            for entity in self._touched:
                if entity in self._handles:
                    self._last[entity] = esper.components_for_entity(self._handles[entity])
                else:
                    self._last.pop(entity, None)
            self._touched.clear()
        return Snapshot(self._last, self._next_id)

    def restore(self, snapshot: Snapshot) -> None:
        present, wanted = self.snapshot().entities, snapshot.entities
        for entity, components in present.items():
            if wanted.get(entity) is not components:
                self.despawn(entity)
        for entity, components in wanted.items():
            if entity not in self._handles:
                self._create(entity, components)
        self._last, self._next_id = wanted, snapshot.next_id
        self._touched.clear()

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _query(self, kinds: tuple[type, ...]) -> tuple[list[int], list[_Parts]]:
        """Kept until one of `kinds` is added or removed: esper forgets its own at any change."""
        if kinds not in self._queries:
            self._enter()
            found: list[tuple[int, Any]]
            found = esper.get_components(*kinds) if kinds[1:] else esper.get_component(kinds[0])
            entities = sorted([self._ids[handle] for handle, _ in found])
            self._queries[kinds] = entities, [self._parts[entity] for entity in entities]
        return self._queries[kinds]

    def _create(self, entity: int, components: tuple[Component, ...]) -> None:
        self._enter()
        handle = esper.create_entity(*components)
        self._handles[entity], self._ids[handle] = handle, entity
        # Reading and replacing go straight to esper's store, at a third of the cost of its calls.
        # Adding and removing go through esper, so its queries find the right entities.
        self._parts[entity] = esper._entities[handle]
        self._touched.add(entity)
        self._queries.clear()

    def _forget(self, kind: type) -> None:
        for query in [query for query in self._queries if kind in query]:
            del self._queries[query]
