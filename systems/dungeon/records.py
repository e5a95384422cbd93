"""The dungeon's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.dungeon import Chart
from components.events import Hurt
from components.scene import Scene
from systems.dungeon.descent import chart_of
from systems.records import Achievement, Column, Played, Recorded, Records, Stage, fact

_LAST_LEVEL = {"classic": 10, "dash": 3}


def _fate(row: Recorded) -> str | None:
    return "Escaped" if row.status == "won" else row.cause.partition(",")[0].rstrip(".") or None


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    """Searching a level is the first three fifths of it, and holding its key is four."""
    level, has_key = scene.facts["level"], "key" in scene.facts["inventory"]
    if scene.status == "won":
        return Stage(1, "Escaped")
    seen, first = scene.detail.explored_percent, options["level"]
    last = max(level, _LAST_LEVEL.get(options.get("mode", "classic"), 10))
    levels = level - first + (0.8 if has_key else 0.6 * seen / 100)
    text = f"Level {level}, {'key' if has_key else f'{seen}% seen'}"
    return Stage(levels / max(1, last - first + 1), text)


def _depth(run: Played) -> int:
    """The level reached from the top, in fog and on maps of the usual size. Otherwise 0."""
    is_usual = run.has_options(level=1, width=49, height=31) and not run.has_options(fog="off")
    return int(run.fact("level")) if is_usual else 0


def _escaped(run: Played, mode: str) -> bool:
    return run.won and _depth(run) > 0 and run.outcome.options.get("mode", "classic") == mode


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
            "untouched",
            "Not a scratch",
            "Escape without ever losing health.",
            lambda run: run.won and _depth(run) and not run.events_of(Hurt),
        ),
        Achievement(
            "idol",
            "Worth the curse",
            "Carry a cursed idol out alive.",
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
