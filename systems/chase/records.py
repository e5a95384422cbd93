"""Chase's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.chase import GhostCaught, PrizeTaken
from components.events import Said
from components.scene import Scene
from components.words import tr
from systems.records import Achievement, Column, Played, Records, Stage, fact


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    return Stage(None, tr("{score}, level {level}", score=scene.score, level=scene.facts["level"]))


def _cleared_untouched(run: Played) -> bool:
    firsts = [said.id for said in run.events_of(Said) if said.id in ("caught", "cleared")]
    return firsts[:1] == ["cleared"]


RECORDS = Records(
    columns=(Column(tr("Level"), fact("level")),),
    achievements=(
        Achievement(
            "untouched",
            tr("Untouched"),
            tr("Clear the first maze without being caught."),
            _cleared_untouched,
        ),
        Achievement(
            "all four",
            tr("Four with one flare"),
            tr("Catch all four ghosts while one flare burns."),
            lambda run: any(catch.points == 1600 for catch in run.events_of(GhostCaught)),
        ),
        Achievement(
            "prizes",
            tr("Magpie"),
            tr("Take four prizes in one run."),
            lambda run: len(run.events_of(PrizeTaken)) >= 4,
        ),
        Achievement(
            "dark",
            tr("By lantern light"),
            tr("Clear a maze in the dark."),
            lambda run: run.has_options(dark="on") and run.times_said("cleared"),
        ),
        Achievement(
            "level 5",
            tr("Fleet of foot"),
            tr("Reach level 5 at the normal speed."),
            lambda run: run.has_options(speed="normal") and run.fact("level") >= 5,
        ),
        Achievement(
            "rush",
            tr("Rush hour"),
            tr("Score 10,000 in a rush."),
            lambda run: run.has_options(mode="rush") and run.outcome.score >= 10_000,
        ),
    ),
    stage=stage,
)
