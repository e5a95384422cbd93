"""Snapshots to seek from, within a bounded memory: many near the present, and fewer far from it."""

from components.play import Component
from systems.world import ROOT, Snapshot

CHECKPOINT_EVERY = 16
_MOST_BYTES = 8 << 20
_FEWEST = 16  # checkpoints, however large the world
_BYTES_AN_ENTITY = 40  # its place in a snapshot's dictionary
_BYTES_A_CHANGE = 250  # an entity that a snapshot does not share with the one before
_NEAR = 256  # moves from the present, within which checkpoints thin out evenly


class Checkpoints(dict[int, Snapshot]):
    """Snapshots of the world by move number. The earliest and latest are always kept."""

    def __init__(self) -> None:
        super().__init__()
        self._sizes: dict[int, int] = {}
        self._bytes = 0  # their sum, or more after `forget_after`

    def keep(self, moves: int, snapshot: Snapshot, changes: int = 0) -> None:
        """Store the snapshot after `moves`.

        `changes` bounds the entities changed since the last.
        """
        self[moves], count = snapshot, len(snapshot.entities)
        self._sizes[moves] = size = (
            _BYTES_AN_ENTITY * count
            + _BYTES_A_CHANGE * min(count, changes)
            + sum(map(bulk_of, snapshot.entities.get(ROOT, ())))
        )
        self._bytes += size
        self._make_room(moves)

    def take_from(self, other: "Checkpoints", present: int) -> None:
        for moves in other.keys() - self.keys():
            self[moves], self._sizes[moves] = other[moves], other._sizes[moves]
        self._bytes = sum(self._sizes.values())
        self._make_room(present)

    def forget_after(self, moves: int) -> None:
        for later in [number for number in self if number > moves]:
            del self[later], self._sizes[later]

    def _make_room(self, present: int) -> None:
        """When over the memory limit, drop some checkpoints, mostly those far from `present`."""
        if self._bytes <= _MOST_BYTES or len(self) <= _FEWEST:
            return
        order, dropped = sorted(self), set[int]()

        def gap(index: int) -> float:
            return (order[index + 1] - order[index - 1]) / (abs(order[index] - present) + _NEAR)

        if sum(self._sizes.values()) > _MOST_BYTES:
            for index in sorted(range(1, len(order) - 1), key=gap)[: len(order) // 2]:
                if not {index - 1, index + 1} & dropped:
                    dropped.add(index)
                    del self[order[index]], self._sizes[order[index]]
        self._bytes = sum(self._sizes.values())


def bulk_of(component: Component) -> int:
    """Roughly how many bytes a component's byte strings and tuples take."""
    values = (getattr(component, name) for name in component.__struct_fields__)
    return sum(len(v) * (8 if type(v) is tuple else 1) for v in values if type(v) in (bytes, tuple))
