"""Snapshots as JSON, for saves and for the world's hash."""

import hashlib
from functools import cache
from typing import Any, Union

import msgspec

from components.play import Component
from systems.world import Snapshot


def encode_snapshot(snapshot: Snapshot) -> bytes:
    return msgspec.json.encode({"next_id": snapshot.next_id, "entities": snapshot.entities})


def decode_snapshot(data: bytes | msgspec.Raw) -> Snapshot:
    """Knows the components of every game that has been imported."""
    stored = _decoder(tuple(Component.__subclasses__())).decode(data)
    return Snapshot(stored.entities, stored.next_id)


def world_hash(snapshot: Snapshot) -> str:
    """Over a canonical form: entities by id, components by tag, and no field at its default."""
    canonical = [
        (entity, sorted(components, key=_tag))
        for entity, components in sorted(snapshot.entities.items())
    ]
    return hashlib.sha256(msgspec.json.encode(canonical, order="sorted")).hexdigest()[:32]


def _tag(component: Component) -> str:
    return str(component.__struct_config__.tag)


@cache
def _decoder(kinds: tuple[type[Component], ...]) -> msgspec.json.Decoder[Any]:
    component: Any = Union[kinds]  # noqa: UP007
    fields: list[Any] = [("entities", dict[int, tuple[component, ...]]), ("next_id", int)]
    return msgspec.json.Decoder(msgspec.defstruct("StoredSnapshot", fields))
