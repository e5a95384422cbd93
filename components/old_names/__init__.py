"""Keeps the names in `table.py` working for outside programs. Seedcade itself uses none of them."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

from components.old_names.table import MOVED


def keep_old_names(name: str) -> None:
    """The last line of a module that has lost a name, or has a class with a renamed member."""
    module = sys.modules[name]
    vars(module)["__getattr__"] = partial(_look_up, name)
    for old, new in MOVED.items():
        if old.startswith(f"{name}:") and "." in (member := old.partition(":")[2]):
            owner, _, attribute = member.partition(".")
            setattr(getattr(module, owner), attribute, _alias(new))


def _alias(new: str) -> property:
    return property(attrgetter(new), lambda self, value: setattr(self, new, value))


def _look_up(module: str, name: str) -> Any:
    if new := MOVED.get(f"{module}:{name}"):
        home, _, name = new.partition(":")
        return getattr(import_module(home), name)
    if name == "__all__":  # for `import *`
        present = import_module(MOVED.get(module, module))
        moved = [old.partition(":")[2] for old in MOVED if old.startswith(f"{module}:")]
        return [n for n in (*vars(present), *moved) if n[0] != "_" and "." not in n]
    if module in MOVED and not name.startswith("__"):
        return getattr(import_module(MOVED[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class OldModules:
    """An import hook: a module that has moved is imported as one that forwards to the new."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader) if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        keep_old_names(module.__name__)


sys.meta_path.append(OldModules())
