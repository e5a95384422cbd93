"""2048's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.scene import Scene
from components.words import tr
from systems.records import Achievement, Column, Played, Records, Stage, fact


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    """How far a race has come: towards a sprint's goal, or else by score."""
    best, goal = scene.facts["best_tile"], options.get("goal")
    if not goal:
        return Stage(None, tr("{score}, tile {best}", score=scene.score, best=str(best)))
    total = sum(int(piece.sprite) for piece in scene.pieces)
    return Stage(
        min(1, 0.8 * min(1, total / goal) + 0.2 * best / goal),
        tr("Tile {best} of {goal}", best=str(best), goal=str(goal)),
    )


def _built(run: Played, tile: int, size: int = 4) -> bool:
    return run.has_options(size=size) and run.fact("best_tile") >= tile


RECORDS = Records(
    columns=(
        Column(tr("Best tile"), fact("best_tile"), "{}", width=1.2),
        Column(tr("Moves"), lambda row: row.moves, less_is_better=True),
    ),
    achievements=(
        Achievement(
            "512", tr("Sapling"), tr("Build 512 on the usual board."), lambda r: _built(r, 512)
        ),
        Achievement(
            "2048",
            tr("The whole tree"),
            tr("Build 2048 on the usual board."),
            lambda r: _built(r, 2048),
        ),
        Achievement(
            "4096",
            tr("Old growth"),
            tr("Build 4096 on the usual board."),
            lambda r: _built(r, 4096),
        ),
        Achievement(
            "small", tr("Bonsai"), tr("Build 256 on 3 by 3."), lambda run: _built(run, 256, 3)
        ),
        Achievement(
            "sprint",
            tr("Bamboo"),
            tr("Sprint to 512 on the usual board in under two minutes."),
            lambda run: run.won and _built(run, 512) and run.outcome.ms < 120_000,
        ),
        Achievement(
            "three ways",
            tr("Back to the wall"),
            tr("Build 1024 on the usual board, with one direction never used."),
            lambda run: _built(run, 1024) and len(set(run.moves)) < 4,
        ),
    ),
    stage=stage,
)
