"""Hedge's ranking, score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.hedge import WaveHeld
from components.scene import Scene
from components.words import tr, tr_count
from levels.hedge.economy import HEALTH
from levels.hedge.lanterns import LANTERNS
from systems.ranking import Outcome
from systems.records import Achievement, Column, Played, Records, Stage, fact


def standing(outcome: Outcome) -> tuple[float, str]:
    """A run's rank and its label. Waves held come before the score."""
    held = outcome.facts["held"]
    label = tr_count(
        "{score}, {count} wave held", "{score}, {count} waves held", held, score=outcome.score
    )
    return 100_000 * held + outcome.score, label


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    facts = scene.facts
    return Stage(
        facts["held"] / facts["waves"],
        tr("Wave {wave} of {waves}", wave=facts["wave"], waves=facts["waves"]),
    )


def _won_siege(run: Played) -> bool:
    return run.won and run.has_options(mode="siege")


def _kinds_hung(run: Played) -> int:
    return len({lantern["kind"] for lantern in run.fact("lanterns") or ()})


RECORDS = Records(
    columns=(Column(tr("Waves"), fact("held")), Column(tr("Health"), fact("health"))),
    achievements=(
        Achievement("dawn", tr("Until dawn"), tr("Win a siege."), _won_siege),
        Achievement(
            "untouched",
            tr("Not a leaf lost"),
            tr("Win a siege at full health."),
            lambda run: _won_siege(run) and run.fact("health") == HEALTH,
        ),
        Achievement(
            "scenic",
            tr("The scenic route"),
            tr("Hold a wave with a way of 60 steps or more."),
            lambda run: any(held.longest_way >= 60 for held in run.events_of(WaveHeld)),
        ),
        Achievement(
            "thrift",
            tr("A full flask"),
            tr("Hold a wave with 25 oil unspent, and go on to win a siege."),
            lambda run: _won_siege(run) and any(w.saved >= 25 for w in run.events_of(WaveHeld)),
        ),
        Achievement(
            "festival",
            tr("Festival of lights"),
            tr("Win with every kind of lantern in the garden."),
            lambda run: run.won and _kinds_hung(run) == len(LANTERNS),
        ),
        Achievement(
            "leaf",
            tr("The last leaf"),
            tr("Win a siege with 1 health."),
            lambda run: _won_siege(run) and run.fact("health") == 1,
        ),
        Achievement(
            "peril",
            tr("Evergreen"),
            tr("Win a siege at peril 3."),
            lambda run: _won_siege(run) and run.has_options(peril=3),
        ),
    ),
    stage=stage,
)
