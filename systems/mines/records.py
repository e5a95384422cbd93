"""Mines' score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.mines import PRESETS, Preset
from components.scene import Scene
from components.words import tr
from systems.ranking import Outcome
from systems.records import Achievement, Column, Played, Records, Stage, fact


def _done(row: Outcome) -> int:
    """The 3BV that was cleared. The oldest rows know it only of a win."""
    return int(row.facts.get("3bv" if row.status == "won" else "3bv_done", 0))


def _speed(row: Outcome) -> float | None:
    """3BV a second."""
    done = _done(row)
    return done * 1000 / row.ms if done and row.ms else None


def _efficiency(row: Outcome) -> float | None:
    clicks = row.facts.get("clicks") or row.moves
    return _done(row) / clicks if _done(row) and clicks else None


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    safe = max(1, options["width"] * options["height"] - options["mines"])
    opened = safe if scene.status == "won" else scene.score
    return Stage(opened / safe, tr("{opened} of {safe} open", opened=opened, safe=safe))


def _cleared(run: Played, *presets: Preset) -> bool:
    sizes = (PRESETS[preset] for preset in presets)
    return run.won and any(run.has_options(width=w, height=h, mines=m) for w, h, m in sizes)


def _large(run: Played) -> bool:
    return _cleared(run, "intermediate", "expert")


_ACHIEVEMENTS = (
    Achievement(
        "quick",
        tr("Light feet"),
        tr("Clear a beginner board in under 20 seconds."),
        lambda run: _cleared(run, "beginner") and run.outcome.ms < 20_000,
    ),
    Achievement(
        "expert", tr("Ninety-nine"), tr("Clear an expert board."), lambda r: _cleared(r, "expert")
    ),
    Achievement(
        "flagless",
        tr("All in the head"),
        tr("Clear an intermediate or expert board with no flag."),
        lambda run: _large(run) and not any(move.startswith("flag") for move in run.moves),
    ),
    Achievement(
        "efficient",
        tr("Fewer than fewest"),
        tr("Chord your way past 100% efficiency, on intermediate or expert."),
        lambda run: _large(run) and (_efficiency(run.outcome) or 0) > 1,
    ),
    Achievement(
        "speed",
        tr("One a second"),
        tr("Reach 1 3BV a second, on intermediate or expert."),
        lambda run: _large(run) and (_speed(run.outcome) or 0) >= 1,
    ),
    Achievement(
        "swift",
        tr("Three minutes"),
        tr("Clear an expert board in under three minutes."),
        lambda run: _cleared(run, "expert") and run.outcome.ms < 180_000,
    ),
)

RECORDS = Records(
    columns=(
        Column("3BV", fact("3bv"), width=0.7),
        Column(tr("3BV/s"), _speed, "{:.2f}", width=0.9),
        Column(tr("Efficiency"), _efficiency, "{:.0%}", width=1.3),
    ),
    achievements=tuple(each._replace(needs_first_sight=True) for each in _ACHIEVEMENTS),
    stage=stage,
)
