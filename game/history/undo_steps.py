"""What each of the latest moves changed, so that an undo replays nothing."""

import zlib
from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from components.play import Component
from game.history.checkpoints import bulk_of
from game.snapshots import any_component
from systems.world import ROOT, Snapshot

_MOST_BYTES = 1 << 20
_MOST_SAVED = 64  # steps, in a save
_BYTES_A_CHANGE = 250
_WORTH_DEFLATING = 16 << 10  # bytes in one component, such as a large level's masks


class _Step(Struct, array_like=True):
    """The world before a move, as its difference from the world after it."""

    next_id: int
    size: int
    entities: dict[int, tuple[Any, ...] | None]  # None for one that the move spawned
    # The root's bulky components, which `entities` leaves out.
    unchanged: list[str | int | None] = []  # their tags
    deflated: list[bytes] = []


class UndoSteps:
    """The changes made by the latest moves, as many as fit in a bounded memory."""

    def __init__(self) -> None:
        self.moves = 0
        self._steps: deque[_Step] = deque()
        self._bytes = 0

    def reach(self, present: int) -> int:
        """The earliest move number that these steps can undo back to from `present`."""
        return present - len(self._steps) if present == self.moves else present

    def add(self, moves: int, before: Snapshot, after: Snapshot, touched: Iterable[int]) -> None:
        """Record what move number `moves` changed."""
        if moves != self.moves + 1:
            self._steps.clear()
            self._bytes = 0
        step = _Step(before.next_id, 0, {entity: before.entities.get(entity) for entity in touched})
        step.size = _BYTES_A_CHANGE * (1 + len(step.entities))
        if root := step.entities.get(ROOT):
            step.entities[ROOT] = _without_bulk(step, root, after.entities[ROOT])
        self.moves = moves
        self._steps.append(step)
        self._bytes += step.size
        while self._bytes > _MOST_BYTES and len(self._steps) > 1:
            self._bytes -= self._steps.popleft().size

    def undo(self, snapshot: Snapshot) -> Snapshot:
        """Take back the latest move: return the snapshot as it was before it."""
        step, entities = self._steps.pop(), dict(snapshot.entities)
        self.moves, self._bytes = self.moves - 1, self._bytes - step.size
        for entity, components in step.entities.items():
            if components is None:
                entities.pop(entity, None)
            else:
                entities[entity] = components
        if step.unchanged or step.deflated:
            kept = (c for c in snapshot.entities[ROOT] if _tag(c) in step.unchanged)
            plain = map(zlib.decompress, step.deflated)
            inflated = (msgspec.msgpack.decode(data, type=any_component()) for data in plain)
            entities[ROOT] += (*kept, *inflated)
        return Snapshot(entities, step.next_id)

    def encode_latest(self) -> bytes | None:
        steps = list(islice(reversed(self._steps), _MOST_SAVED))
        return msgspec.msgpack.encode(steps[::-1]) if steps else None

    def decode(self, data: bytes, moves: int) -> None:
        component = any_component()
        changes: Any = dict[int, tuple[component, ...] | None]  # type: ignore[valid-type]
        self._steps = deque(msgspec.msgpack.decode(data, type=list[_Step])[-moves:])
        for step in self._steps:
            step.entities = msgspec.convert(step.entities, changes)
        self.moves, self._bytes = moves, sum(step.size for step in self._steps)


def _without_bulk(
    step: _Step, before: tuple[Component, ...], after: tuple[Component, ...]
) -> tuple[Component, ...]:
    """Return the root's small components, and store its large ones compactly in `step`."""
    small, staying = [], set(map(id, after))
    for component in before:
        if (bulk := bulk_of(component)) < _WORTH_DEFLATING:
            small.append(component)
            step.size += 0 if id(component) in staying else bulk
        elif id(component) in staying:
            step.unchanged.append(_tag(component))
        else:
            step.deflated.append(zlib.compress(msgspec.msgpack.encode(component), 1))
            step.size += len(step.deflated[-1])
    return tuple(small)


def _tag(component: Component) -> str | int | None:
    return component.__struct_config__.tag
