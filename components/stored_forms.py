"""Converts worlds whose components have been reshaped to and from their released, stored form."""

from collections.abc import Callable
from typing import NamedTuple

from components.play import Component

Entities = dict[int, tuple[Component, ...]]


class StoredForm(NamedTuple):
    """How a mode's entities are saved and hashed, where that differs from how they are played."""

    pack: Callable[[Entities], Entities]
    unpack: Callable[[Entities], Entities]


# Keyed by a component that the root entity holds in that mode and in no other.
STORED_FORMS: dict[type[Component], StoredForm] = {}
