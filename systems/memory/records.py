"""Memory's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.memory import Attempted
from components.scene import Scene
from components.words import tr
from systems.memory.table import pairs_found
from systems.records import Achievement, Column, Played, Recorded, Records, Stage

_MATCHES = ("first_try", "streak", "match", "dog")


def _attempts(row: Recorded) -> int:
    return int(row.facts.get("attempts", row.moves // 2))


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    found, pairs = len(scene.detail.matched) // 2, scene.facts["cards"] // 2
    return Stage(found / pairs, pairs_found(found, pairs))


def _alone(run: Played, cards: int) -> list[Attempted]:
    """The attempts of a finished game for one, with at least so many cards. Otherwise none."""
    counts = run.won and len(run.fact("scores")) == 1 and run.fact("cards") >= cards
    return run.events_of(Attempted) if counts else []


def _longest_streak(attempts: list[Attempted]) -> int:
    marks = "".join("x" if attempt.outcome in _MATCHES else " " for attempt in attempts)
    return max(map(len, marks.split()), default=0)


def _beat_the_sober(run: Played) -> bool:
    if not run.has_options(opponent="sober") or run.outcome.status == "playing":
        return False
    own, computer = run.fact("scores")
    return bool(own > computer and run.fact("cards") >= 16)


_ACHIEVEMENTS = (
    Achievement(
        "sharp",
        tr("Clear head"),
        tr("Match 16 cards in 14 attempts or fewer."),
        lambda run: 0 < len(_alone(run, 16)) <= 14,
    ),
    Achievement(
        "streak",
        tr("A round for the house"),
        tr("Make six matches in a row."),
        lambda run: _longest_streak(_alone(run, 16)) >= 6,
    ),
    Achievement(
        "dog",
        tr("Let it lie first"),
        tr("Match the dog before any other pair of 16 cards."),
        lambda run: [a.outcome for a in _alone(run, 16) if a.outcome in _MATCHES][:1] == ["dog"],
    ),
    Achievement(
        "trappist",
        tr("Abbot"),
        tr("Match 24 Trappist cards in 26 attempts or fewer."),
        lambda run: run.has_options(deck="trappist") and 0 < len(_alone(run, 24)) <= 26,
    ),
    Achievement(
        "sober",
        tr("Last one standing"),
        tr("Beat the sober computer at 16 cards."),
        _beat_the_sober,
    ),
)

RECORDS = Records(
    columns=(Column(tr("Attempts"), _attempts, width=1.2, less_is_better=True),),
    achievements=tuple(each._replace(needs_first_sight=True) for each in _ACHIEVEMENTS),
    stage=stage,
)
