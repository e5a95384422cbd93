"""Snapshots as JSON, for saves and for the world's hash."""

import hashlib
from functools import cache
from typing import Any, Union

import msgspec
from msgspec import structs

from components.play import KINDS_BY_TAG, Component
from components.stored_forms import STORED_FORMS, Entities, StoredForm
from systems.world import ROOT, Snapshot


def encode_snapshot(snapshot: Snapshot) -> bytes:
    return msgspec.json.encode({"next_id": snapshot.next_id, "entities": _packed(snapshot)})


def decode_snapshot(data: bytes | msgspec.Raw) -> Snapshot:
    stored = _decoder(any_component()).decode(data)
    form = _stored_form(stored.entities)
    return Snapshot(form.unpack(stored.entities) if form else stored.entities, stored.next_id)


def any_component() -> Any:
    """The union of the components of every game that has been imported, for a decoder."""
    return Union[tuple(KINDS_BY_TAG.values())]  # noqa: UP007


def world_hash(snapshot: Snapshot) -> str:
    """A hash of the world, which ignores order and fields that are at their defaults."""
    entities = [
        (entity, sorted(map(canonical, components), key=_tag))
        for entity, components in sorted(_packed(snapshot).items())
    ]
    return hashlib.sha256(msgspec.json.encode(entities, order="sorted")).hexdigest()[:32]


def canonical(component: Component) -> Component:
    """The component with each default value as the default object, so msgspec omits it."""
    copies = {
        name: default
        for name, default in _defaults(type(component))
        if (value := getattr(component, name)) is not default and value == default
    }
    return structs.replace(component, **copies) if copies else component


def _packed(snapshot: Snapshot) -> Entities:
    """The snapshot's entities as saves and hashes hold them."""
    form = _stored_form(snapshot.entities)
    return form.pack(snapshot.entities) if form else snapshot.entities


def _stored_form(entities: Entities) -> StoredForm | None:
    kinds = map(type, entities.get(ROOT, ()))
    return next((STORED_FORMS[kind] for kind in kinds if kind in STORED_FORMS), None)


@cache
def _defaults(kind: type[Component]) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in structs.fields(kind) if not field.required]


def _tag(component: Component) -> str:
    return str(component.__struct_config__.tag)


@cache
def _decoder(component: Any) -> msgspec.json.Decoder[Any]:
    fields: list[Any] = [("entities", dict[int, tuple[component, ...]]), ("next_id", int)]
    return msgspec.json.Decoder(msgspec.defstruct("StoredSnapshot", fields))
