"""Stamps in runs, by what they need. Software GL pays for smoothing, and far more for a tint."""

from typing import NamedTuple

from game.ui.drawing.picture import UNTINTED, Stamp

SMOOTHING, TINTING = 1, 2  # either does no harm to a stamp that has no need of it
_WORTH_A_DRAW_CALL = 20_000  # pixels


class Run(NamedTuple):
    first: int
    end: int
    needs: int


def runs_of(stamps: list[Stamp]) -> list[Run]:
    """Small runs that follow one another are joined."""
    runs: list[Run] = []
    was_small = False
    for run, pixels in _alike(stamps):
        is_small = pixels < _WORTH_A_DRAW_CALL
        if runs and ((was_small and is_small) or runs[-1].needs == run.needs):
            runs[-1] = Run(runs[-1].first, run.end, runs[-1].needs | run.needs)
            was_small &= is_small
        else:
            runs.append(run)
            was_small = is_small
    return runs


def _alike(stamps: list[Stamp]) -> list[tuple[Run, float]]:
    found = []
    first, shared, pixels = 0, 0, 0.0
    for index, (picture, _, _, width, height, tint, angle) in enumerate(stamps):
        needs = 0 if tint == UNTINTED else TINTING
        if angle or not (picture.size == (width, height) or picture.is_flat):
            needs |= SMOOTHING
        if needs != shared and index:
            found.append((Run(first, index, shared), pixels))
            first, pixels = index, 0.0
        shared, pixels = needs, pixels + abs(width * height)
    return found + [(Run(first, len(stamps), shared), pixels)] * bool(stamps)
