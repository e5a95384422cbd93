"""Caches of pictures, which are all emptied when the player turns to another game."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Made = TypeVar("Made")

_emptiers: list[Callable[[], None]] = []


def picture_cache(size: int) -> Callable[[Callable[Arguments, Made]], Callable[Arguments, Made]]:
    def keep(make: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
        cached = lru_cache(size)(make)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[Arguments, Made], cached)

    return keep


def forget_pictures() -> None:
    for empty in _emptiers:
        empty()
