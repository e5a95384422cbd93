"""Reads the TOML files beside this one, and the lists between commas that they are full of."""

import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from components.faults import BadInput
from levels.text_files import decode

FOLDER = Path(__file__).parent
T = TypeVar("T")


def read_tables(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(decode(path.read_bytes())), shape)
    except (OSError, ValueError, BadInput, msgspec.ValidationError) as fault:
        raise fault_in(path, str(fault)) from None


def fault_in(path: Path, fault: str) -> BadInput:
    return BadInput(f"levels/adventure/{path.parent.name}/{path.name}: {fault}.")


def names_in(names: str) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in names.split(",") if name.strip())
