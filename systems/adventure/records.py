"""The adventure's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.scene import Scene
from systems.records import Achievement, Column, Played, Records, Stage

_STORY_POINTS, _ALL_POINTS = 90, 100


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    share = 1 if scene.status == "won" else min(0.98, scene.score / _STORY_POINTS)
    return Stage(share, f"{scene.score} points")


def _won_within(run: Played, moves: int) -> bool:
    return run.won and len(run.moves) <= moves


RECORDS = Records(
    columns=(Column("Moves", lambda row: row.moves, less_is_better=True),),
    achievements=(
        Achievement("won", "Found", "Bring the story to its end.", lambda run: run.won),
        Achievement(
            "kind",
            "A small kindness",
            "Finish, having done someone a favour that the story did not need.",
            lambda run: run.won and run.outcome.score > _STORY_POINTS,
        ),
        Achievement(
            "full",
            "Nothing left to find",
            "Score every point.",
            lambda run: run.outcome.score >= _ALL_POINTS,
        ),
        Achievement(
            "brisk", "No dawdling", "Finish in 100 moves or fewer.", lambda r: _won_within(r, 100)
        ),
    ),
    stage=stage,
)
