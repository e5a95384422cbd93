"""The adventure's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.scene import Scene
from components.words import tr, tr_count
from systems.records import Achievement, Column, Played, Records, Stage

_STORY_POINTS, _ALL_POINTS = 90, 100


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    share = 1 if scene.status == "won" else min(0.98, scene.score / _STORY_POINTS)
    return Stage(share, tr_count("{count} point", "{count} points", scene.score))


def _won_within(run: Played, moves: int) -> bool:
    return run.won and len(run.moves) <= moves


RECORDS = Records(
    columns=(Column(tr("Moves"), lambda row: row.moves, less_is_better=True),),
    achievements=(
        Achievement("won", tr("Found"), tr("Bring the story to its end."), lambda run: run.won),
        Achievement(
            "kind",
            tr("A small kindness"),
            tr("Finish, having done someone a favour that the story did not need."),
            lambda run: run.won and run.outcome.score > _STORY_POINTS,
        ),
        Achievement(
            "full",
            tr("Nothing left to find"),
            tr("Score every point."),
            lambda run: run.outcome.score >= _ALL_POINTS,
        ),
        Achievement(
            "brisk",
            tr("No dawdling"),
            tr("Finish in 100 moves or fewer."),
            lambda r: _won_within(r, 100),
        ),
    ),
    stage=stage,
)
