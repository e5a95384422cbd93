"""Gems' score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.gems import Blasted, Charged
from components.scene import Scene
from components.words import joined, tr
from systems.gems.ranking import progress
from systems.records import Achievement, Column, Played, Records, Stage, fact


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    if options["mode"] != "puzzle":
        stage = tr("stage {number}", number=scene.facts["stage"]) if "stage" in scene.facts else ""
        return Stage(None, joined([f"{scene.score:,}", stage], ", "))
    percent = min(100, progress(scene))
    return Stage(percent / 100, tr("{percent:.0f}% of the goal", percent=percent))


def _blasted(run: Played, shape: str) -> bool:
    return any(blast.shape == shape for blast in run.events_of(Blasted))


RECORDS = Records(
    columns=(
        Column(tr("Stage"), fact("stage"), width=0.9),
        Column(tr("Cascade"), fact("longest_cascade"), width=1.2),
        Column(tr("Moves"), lambda row: row.moves, less_is_better=True),
    ),
    achievements=(
        Achievement(
            "cascade",
            tr("Avalanche"),
            tr("Set off a cascade of six, with eight colours."),
            lambda run: run.has_options(colours=8) and run.fact("longest_cascade") >= 6,
        ),
        Achievement(
            "cross",
            tr("Crossed lines"),
            tr("Clear a cross with one blast."),
            lambda r: _blasted(r, "cross"),
        ),
        Achievement(
            "charged",
            tr("Lent light"),
            tr("Swap a prism with another special gem."),
            lambda run: run.events_of(Charged),
        ),
        Achievement(
            "board",
            tr("White out"),
            tr("Swap a prism with a prism."),
            lambda run: _blasted(run, "board"),
        ),
        Achievement(
            "climb",
            tr("Thin air"),
            tr("Reach stage 10 of a climb."),
            lambda run: run.fact("stage") >= 10,
        ),
        Achievement(
            "blitz",
            tr("Hot to the end"),
            tr("Finish a blitz with the multiplier at \u00d75."),
            lambda run: run.has_options(mode="blitz") and run.fact("multiplier") == 5,
        ),
        Achievement(
            "last move",
            tr("By a whisker"),
            tr("Solve a puzzle on its very last move."),
            lambda run: run.won and run.has_options(mode="puzzle") and not run.fact("moves_left"),
        ),
        Achievement(
            "crown",
            tr("Crowned"),
            tr("Win three stars on puzzle 20."),
            lambda run: run.has_options(mode="puzzle", level=20) and run.fact("stars") == 3,
        ),
    ),
    stage=stage,
)
