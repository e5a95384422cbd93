"""`World`, which holds one game's entities in esper and runs its systems.

It adds what esper lacks: ids that survive a save, queries in id order, and snapshots.
"""

import itertools
import weakref
from collections.abc import Callable, Mapping, Set
from typing import Any, Literal, TypeVar, overload

import esper
from msgspec import Struct

from components.events import Event, Said
from components.play import Component, Origin
from levels.rng import Rng

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
System = Callable[["World"], None]  # English
_Step = Literal["turn", "tick"]
_Found = tuple[list[int], list[tuple[int, int]]]  # our ids, and each of them with esper's

ROOT = 1  # the entity that holds what belongs to the whole game

_serial = itertools.count()
# The esper contexts of worlds that were garbage-collected. The next new world deletes them, because
# a finaliser can run on any thread and esper is not thread-safe.
_abandoned: list[str] = []


class Snapshot(Struct, frozen=True):
    """Every entity's components at one moment, and the id that the next entity will get."""

    entities: dict[int, tuple[Component, ...]]
    next_id: int


class _Processor(esper.Processor):
    """A system as an esper processor, which runs either in turns or in ticks."""

    def __init__(self, system: System, step: _Step) -> None:
        self.system, self.step = system, step

    def process(self, world: "World", step: _Step) -> None:
        if step == self.step:
            self.system(world)


class World:
    """One game's entities, with the systems of its turn and of its tick, if it has ticks.

    esper works on one global context at a time, so each method first switches to this world's.
    """

    def __init__(
        self, systems: tuple[System, ...] = (), tick_systems: tuple[System, ...] = ()
    ) -> None:
        self.now = 0  # the stamp of the move being played, in ms: the only time that rules read
        self.events: list[Event] = []
        self.on_beat: Callable[[str], None] | None = None
        self._systems = systems, tick_systems
        self._name = f"world-{next(_serial)}"
        self._next_id = ROOT
        self._handles: dict[int, int] = {}  # our id to esper's, which cannot be chosen
        self._ids: dict[int, int] = {}  # esper's id to ours
        self._queries: dict[tuple[type, ...], _Found] = {}
        self._last: dict[int, tuple[Component, ...]] = {}  # the latest snapshot's entities
        self._touched: set[int] = set()
        esper.switch_world(self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        weakref.finalize(self, _abandoned.append, self._name)
        for system in systems:
            esper.add_processor(_Processor(system, "turn"))
        for system in tick_systems:
            esper.add_processor(_Processor(system, "tick"))
        self.spawn()

    def __reduce__(self) -> tuple[Any, ...]:
        """Copy or pickle the world by its snapshot, so that the copy has its own esper context."""
        return World, self._systems, (self.snapshot(), self.now, list(self.events))

    def __setstate__(self, state: tuple[Snapshot, int, list[Event]]) -> None:
        snapshot, self.now, self.events = state
        self.restore(snapshot)

    @property
    def touched(self) -> Set[int]:
        """The entities that have been spawned, changed or despawned since the last snapshot."""
        return self._touched

    def run_turn(self) -> None:
        """Have esper run the systems of one turn, in order."""
        self._enter()
        esper.process(self, "turn")

    def run_tick(self) -> None:
        """Have esper run the systems of one tick, in order: of real time, or a step in a turn."""
        self._enter()
        esper.process(self, "tick")

    def spawn(self, *components: Component) -> int:
        """Create an entity with these components, and return its id."""
        entity = self._next_id
        self._next_id += 1
        self._create(entity, components)
        return entity

    def despawn(self, entity: int) -> None:
        self._enter()
        handle = self._handles.pop(entity)
        del self._ids[handle]
        self._forget_queries_met_by(esper.components_for_entity(handle))
        esper.delete_entity(handle, immediate=True)
        self._touched.add(entity)

    def exists(self, entity: int) -> bool:
        return entity in self._handles

    def put(self, entity: int, component: Component) -> None:
        """Add a component, or replace the one of its type."""
        if esper.current_world != self._name:
            self._enter()
        handle, kind = self._handles[entity], type(component)
        if not esper.has_component(handle, kind):
            self._forget_queries_of(kind)
        esper.add_component(handle, component)
        self._touched.add(entity)

    def replace(self, kind: type[A], changes: Mapping[int, A]) -> None:
        """Replace the `kind` component of many entities at once. Each must already have one."""
        self._enter()
        for entity, component in changes.items():
            esper.add_component(self._handles[entity], component, kind)
        self._touched.update(changes)

    def drop(self, entity: int, kind: type[Component]) -> None:
        """Remove a component, if the entity has it."""
        if self.has(entity, kind):
            esper.remove_component(self._handles[entity], kind)
            self._touched.add(entity)
            self._forget_queries_of(kind)

    def has(self, entity: int, kind: type[Component]) -> bool:
        if esper.current_world != self._name:
            self._enter()
        return esper.has_component(self._handles[entity], kind)

    def get(self, entity: int, kind: type[A]) -> A:
        """The entity's component of this type. Raises `KeyError` if it has none."""
        if esper.current_world != self._name:
            self._enter()
        return esper.component_for_entity(self._handles[entity], kind)

    def find(self, entity: int, kind: type[A]) -> A | None:
        """The entity's component of this type, or None if it has none."""
        if esper.current_world != self._name:
            self._enter()
        return esper.try_component(self._handles[entity], kind)

    def one(self, kind: type[A]) -> A:
        """The root entity's component of this type."""
        if esper.current_world != self._name:
            self._enter()
        return esper.component_for_entity(self._handles[ROOT], kind)

    def components(self, entity: int) -> tuple[Component, ...]:
        """All of the entity's components, in no fixed order."""
        self._enter()
        return esper.components_for_entity(self._handles[entity])

    def ids(self, *kinds: type[Component]) -> list[int]:
        """The entities that have all of these components, in id order. Do not change the list."""
        return self._query(kinds)[0]

    @overload
    def each(self, a: type[A], /) -> list[tuple[int, A]]: ...
    @overload
    def each(self, a: type[A], b: type[B], /) -> list[tuple[int, A, B]]: ...
    @overload
    def each(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, A, B, C]]: ...
    def each(self, *kinds: type[Component]) -> list[Any]:
        """`(entity, component, ...)` for every entity that has all of these, in id order."""
        found, get = self._query(kinds)[1], esper.component_for_entity
        if len(kinds) == 2:  # the commonest
            a, b = kinds
            return [(entity, get(handle, a), get(handle, b)) for entity, handle in found]
        if len(kinds) == 1:
            return [(entity, get(handle, kinds[0])) for entity, handle in found]
        return [(entity, *[get(handle, kind) for kind in kinds]) for entity, handle in found]

    def column(self, kind: type[A]) -> list[A]:
        """Every component of this type, in the order of `ids(kind)`. It is cheaper than `each`."""
        get = esper.component_for_entity
        return [get(handle, kind) for _, handle in self._query((kind,))[1]]

    def stream(self, purpose: str, *keys: int) -> Rng:
        """Random numbers that depend only on the world's seed, `purpose` and `keys`."""
        return Rng(self.one(Origin).seed, purpose, *keys)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def say(self, id: str, text: str) -> None:
        """Emit a message for the player. Programs recognise it by `id`."""
        self.emit(Said(id, text))

    def beat(self, name: str) -> None:
        """Mark the end of a phase of the turn that is animated on its own. The last needs none."""
        if self.on_beat:
            self.on_beat(name)

    def snapshot(self) -> Snapshot:
        """Capture the world for `restore`. Unchanged entities are shared with the last snapshot."""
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
        """Put the world back as it was in a snapshot, rebuilding only the entities that differ."""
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
        """Make this world esper's current context. Busy methods test first, to save a call."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _query(self, kinds: tuple[type, ...]) -> _Found:
        """The sorted ids of the entities that have all of `kinds`, alone and with esper's.

        They are cached here, because esper drops its own cache whenever a component is replaced.
        """
        if esper.current_world != self._name:
            self._enter()
        if kinds not in self._queries:
            found: list[tuple[int, Any]]
            found = esper.get_components(*kinds) if kinds[1:] else esper.get_component(kinds[0])
            entities = sorted([self._ids[handle] for handle, _ in found])
            self._queries[kinds] = entities, [(each, self._handles[each]) for each in entities]
        return self._queries[kinds]

    def _create(self, entity: int, components: tuple[Component, ...]) -> None:
        self._enter()
        handle = esper.create_entity(*components)
        self._handles[entity], self._ids[handle] = handle, entity
        self._touched.add(entity)
        self._forget_queries_met_by(components)

    def _forget_queries_met_by(self, components: tuple[Component, ...]) -> None:
        if self._queries:
            for query in list(filter(set(map(type, components)).issuperset, self._queries)):
                del self._queries[query]

    def _forget_queries_of(self, kind: type) -> None:
        for query in [query for query in self._queries if kind in query]:
            del self._queries[query]
