"""Chase's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.chase import GhostCaught, PrizeTaken
from components.events import Said
from components.scene import Scene
from systems.records import Achievement, Column, Played, Records, Stage, fact


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    return Stage(None, f"{scene.score:,}, level {scene.facts['level']}")


def _cleared_untouched(run: Played) -> bool:
    firsts = [said.id for said in run.events_of(Said) if said.id in ("caught", "cleared")]
    return firsts[:1] == ["cleared"]


RECORDS = Records(
    columns=(Column("Level", fact("level")),),
    achievements=(
        Achievement(
            "untouched",
            "Untouched",
            "Clear the first maze without being caught.",
            _cleared_untouched,
        ),
        Achievement(
            "all four",
            "Four with one flare",
            "Catch all four ghosts while one flare burns.",
            lambda run: any(catch.points == 1600 for catch in run.events_of(GhostCaught)),
        ),
        Achievement(
            "prizes",
            "Magpie",
            "Take four prizes in one run.",
            lambda run: len(run.events_of(PrizeTaken)) >= 4,
        ),
        Achievement(
            "dark",
            "By lantern light",
            "Clear a maze in the dark.",
            lambda run: run.has_options(dark="on") and run.times_said("cleared"),
        ),
        Achievement(
            "level 5",
            "Fleet of foot",
            "Reach level 5 at the normal speed.",
            lambda run: run.has_options(speed="normal") and run.fact("level") >= 5,
        ),
        Achievement(
            "rush",
            "Rush hour",
            "Score 10,000 in a rush.",
            lambda run: run.has_options(mode="rush") and run.outcome.score >= 10_000,
        ),
    ),
    stage=stage,
)
