"""The dungeon's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.dungeon import LAST_LEVEL
from components.events import Hurt, Said
from components.scene import Scene
from components.words import from_stored, tr
from levels.dungeon.expedition2.content import BUILDS
from systems.dungeon.descent import all_charts
from systems.dungeon.ranking import progress
from systems.records import Achievement, Column, Played, Recorded, Records, Stage, fact


def _fate(row: Recorded) -> str | None:
    return tr("Escaped") if row.status == "won" else from_stored(row.cause) if row.cause else None


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    """How far a run has come, as a share of the whole and in words, for a race.

    In classic, searching a level counts for up to three fifths of it, and holding its key for four.
    """
    if scene.status == "won":
        return Stage(1, tr("Escaped"))
    level, has_key = scene.facts["level"], "key" in scene.facts["inventory"]
    seen = scene.detail.explored_percent
    text = (
        tr("Level {level}, key", level=level)
        if has_key
        else tr("Level {level}, {seen}% seen", level=level, seen=seen)
    )
    if options["mode"] != "classic":
        return Stage(progress(scene) / scene.facts["levels"], text)
    levels = level - options["level"] + (0.8 if has_key else 0.6 * seen / 100)
    return Stage(levels / (max(level, LAST_LEVEL) - options["level"] + 1), text)


def _depth(run: Played) -> int:
    """The level that a whole run reached from the top, in fog, at the usual size. Otherwise 0."""
    is_usual = run.has_options(level=1, width=49, height=31) and not run.has_options(fog="off")
    is_duel = run.outcome.options.get("warden", "none") != "none"
    return int(run.fact("level")) if is_usual and not is_duel else 0


def _escaped(run: Played, mode: str) -> bool:
    return run.won and _depth(run) > 0 and run.has_options(mode=mode)


def _build(id: str, title: str, text: str) -> Achievement:
    """The achievement for escaping from an expedition with three relics of a build."""
    relics = set(BUILDS[id][1])
    return Achievement(
        id,
        title,
        text,
        lambda run: (
            _escaped(run, "expedition") and len(relics.intersection(run.fact("relics") or ())) >= 3
        ),
    )


def _warden(name: str, title: str, text: str) -> Achievement:
    """The achievement for getting past a warden of the last level, in an expedition."""
    return Achievement(
        name,
        title,
        text,
        lambda run: _escaped(run, "expedition") and name in (run.fact("wardens") or ()),
    )


def _beat_a_warden_unhurt(run: Played) -> bool:
    is_unhurt = False
    for said in run.events_of(Said) if run.has_options(mode="expedition") and _depth(run) else ():
        if said.id == "beaten" and is_unhurt:
            return True
        is_unhurt = said.id == "warden" or (is_unhurt and said.id != "touched")
    return False


RECORDS = Records(
    columns=(
        Column(tr("Depth"), fact("level"), width=0.8),
        Column(tr("Fate"), _fate, "{}", width=2.8),
    ),
    achievements=(
        Achievement(
            "deep", tr("Out of earshot"), tr("Reach level 5."), lambda run: _depth(run) >= 5
        ),
        Achievement(
            "escape",
            tr("Dawn"),
            tr("Escape from the classic dungeon."),
            lambda r: _escaped(r, "classic"),
        ),
        Achievement(
            "expedition",
            tr("Past the wardens"),
            tr("Escape from an expedition."),
            lambda run: _escaped(run, "expedition"),
        ),
        Achievement(
            "peril",
            tr("Asking for it"),
            tr("Escape from an expedition or a dash at peril 4 or more."),
            lambda run: (
                (_escaped(run, "expedition") or _escaped(run, "dash"))
                and run.outcome.options["peril"] >= 4
            ),
        ),
        Achievement(
            "untouched",
            tr("Not a scratch"),
            tr("Escape without ever losing health."),
            lambda run: run.won and _depth(run) and not run.events_of(Hurt),
        ),
        Achievement(
            "idol",
            tr("Worth the curse"),
            tr("Take a cursed treasure, and get out alive."),
            lambda run: run.won and _depth(run) and run.times_said("cursed"),
        ),
        Achievement(
            "midnight",
            tr("After hours"),
            tr("Hear midnight toll, and still escape."),
            lambda run: run.won and _depth(run) and run.times_said("midnight"),
        ),
        Achievement(
            "tools",
            tr("Bell, salt and scroll"),
            tr("Ring a bell, pour salt and blink in one run."),
            lambda run: all(map(run.times_said, ("rang", "salted", "blinked"))),
        ),
        Achievement(
            "unbowed",
            tr("Unbowed"),
            tr("Beat a warden in an expedition, and be touched by nothing on its level."),
            _beat_a_warden_unhurt,
        ),
        _warden("king", tr("Regicide"), tr("Escape from an expedition past the Hollow King.")),
        _warden("rider", tr("Checkmate"), tr("Escape from an expedition past the Pale Rider.")),
        _warden("wyrm", tr("Uncoiled"), tr("Escape from an expedition past the Wyrm.")),
        _build(
            "reaper",
            tr("Reaper"),
            tr("Escape with three of thunder drum, silver chain, leech tooth and black candle."),
        ),
        _build(
            "toad",
            tr("Toad"),
            tr("Escape with three of toadstone, leaky flask, grave dust and alembic."),
        ),
        _build("salter", tr("Salter"), tr("Escape with salt spurs, black salt and the tightrope.")),
        _build(
            "miser",
            tr("Miser"),
            tr("Escape with three of golden calf, lodestone, penny whistle and ferryman's purse."),
        ),
    ),
    stage=stage,
    routes=all_charts,
)
