"""The dungeon's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.dungeon import Chart
from components.events import Hurt
from components.scene import Scene
from systems.dungeon.descent import chart_of
from systems.dungeon.ranking import progress
from systems.records import Achievement, Column, Played, Recorded, Records, Stage, fact

_CLASSIC_LEVELS = 10


def _fate(row: Recorded) -> str | None:
    return "Escaped" if row.status == "won" else row.cause.partition(",")[0].rstrip(".") or None


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    """How far a run has come, as a share of the whole and in words, for a race.

    In classic, searching a level counts for up to three fifths of it, and holding its key for four.
    """
    if scene.status == "won":
        return Stage(1, "Escaped")
    level, has_key = scene.facts["level"], "key" in scene.facts["inventory"]
    seen = scene.detail.explored_percent
    text = f"Level {level}, {'key' if has_key else f'{seen}% seen'}"
    if options["mode"] != "classic":
        return Stage(progress(scene) / scene.facts["levels"], text)
    levels = level - options["level"] + (0.8 if has_key else 0.6 * seen / 100)
    return Stage(levels / (max(level, _CLASSIC_LEVELS) - options["level"] + 1), text)


def _depth(run: Played) -> int:
    """The level that a run reached, or 0 unless it began at the top, in fog, at the usual size."""
    is_usual = run.has_options(level=1, width=49, height=31) and not run.has_options(fog="off")
    return int(run.fact("level")) if is_usual else 0


def _escaped(run: Played, mode: str) -> bool:
    return run.won and _depth(run) > 0 and run.has_options(mode=mode)


RECORDS = Records(
    columns=(
        Column("Depth", fact("level"), width=0.8),
        Column("Fate", _fate, "{}", width=2.8),
    ),
    achievements=(
        Achievement("deep", "Out of earshot", "Reach level 5.", lambda run: _depth(run) >= 5),
        Achievement(
            "escape", "Dawn", "Escape from the classic dungeon.", lambda r: _escaped(r, "classic")
        ),
        Achievement(
            "expedition",
            "Past the wardens",
            "Escape from an expedition.",
            lambda run: _escaped(run, "expedition"),
        ),
        Achievement(
            "peril",
            "Asking for it",
            "Escape from an expedition or a dash at peril 4 or more.",
            lambda run: (
                (_escaped(run, "expedition") or _escaped(run, "dash"))
                and run.outcome.options["peril"] >= 4
            ),
        ),
        Achievement(
            "untouched",
            "Not a scratch",
            "Escape without ever losing health.",
            lambda run: run.won and _depth(run) and not run.events_of(Hurt),
        ),
        Achievement(
            "idol",
            "Worth the curse",
            "Take a cursed treasure, and get out alive.",
            lambda run: run.won and _depth(run) and run.times_said("cursed"),
        ),
        Achievement(
            "midnight",
            "After hours",
            "Hear midnight toll, and still escape.",
            lambda run: run.won and _depth(run) and run.times_said("midnight"),
        ),
        Achievement(
            "tools",
            "Bell, salt and scroll",
            "Ring a bell, pour salt and blink in one run.",
            lambda run: all(map(run.times_said, ("rang", "salted", "blinked"))),
        ),
    ),
    stage=stage,
    routes=lambda world: [*(chart for _, chart in world.each(Chart)), chart_of(world)],
)
