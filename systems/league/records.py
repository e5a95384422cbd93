"""League's score columns, achievements and race."""

from collections.abc import Mapping
from typing import Any

from components.league import Killed, Revived
from components.league_tactics import BattleWon
from components.scene import Scene
from components.words import joined, tr
from systems.league.ranking import is_tactics, progress
from systems.records import Achievement, Column, Played, Recorded, Records, Stage, fact


def _level(row: Recorded) -> int | None:
    return int(row.facts["heroes"][row.facts["player"]]["level"]) if "player" in row.facts else None


def stage(scene: Scene, options: Mapping[str, Any]) -> Stage:
    if is_tactics(scene.facts):
        battle = tr(
            "Battle {battle} of {battles}",
            battle=scene.facts["battle"],
            battles=scene.facts["battles"],
        )
        round = tr("round {round}", round=scene.facts["round"])
        return Stage(progress(scene) / 100, joined([battle, round], ", "))
    _, *rivals = scene.facts["heroes"] or [{}]
    out = sum(not rival["alive"] for rival in rivals)
    return Stage(
        out / max(1, len(rivals)),
        tr("Round {round}, {out} out", round=scene.facts["round"], out=out),
    )


def _won(run: Played, heroes: int = 6) -> bool:
    return run.won and not is_tactics(run.outcome.facts) and run.outcome.options["heroes"] >= heroes


def _won_campaign(run: Played) -> bool:
    return run.won and run.fact("battles") == 5


def _kills(run: Played) -> int:
    return sum(kill.killer == run.fact("player") for kill in run.events_of(Killed))


def _health_share(run: Played) -> float:
    hero = run.fact("heroes")[run.fact("player")]
    return float(hero["health"] / hero["max_health"])


RECORDS = Records(
    columns=(
        Column(tr("Level"), _level, width=0.8),
        Column(tr("Rounds"), lambda row: None if is_tactics(row.facts) else row.facts.get("round")),
        Column(tr("Battles"), fact("victories")),
    ),
    achievements=(
        Achievement("won", tr("Champion"), tr("Win against five rivals or more."), _won),
        Achievement(
            "melee", tr("Grand melee"), tr("Win a field of 16."), lambda run: _won(run, 16)
        ),
        Achievement(
            "four",
            tr("Reaper"),
            tr("Fell four rivals in one battle."),
            lambda run: _kills(run) >= 4,
        ),
        Achievement(
            "patient",
            tr("Let them fight"),
            tr("Beat five rivals or more, and fell at most one yourself."),
            lambda run: _won(run) and _kills(run) <= 1,
        ),
        Achievement(
            "thread",
            tr("By a thread"),
            tr("Beat five rivals or more, with a tenth of your health or less."),
            lambda run: _won(run) and _health_share(run) <= 0.1,
        ),
        Achievement(
            "revived",
            tr("Second wind"),
            tr("Fall, and be raised by an angel."),
            lambda run: any(raised.hero == run.fact("player") for raised in run.events_of(Revived)),
        ),
        Achievement(
            "magician", tr("Last spell"), tr("Win a campaign of five battles."), _won_campaign
        ),
        Achievement(
            "perilous",
            tr("The hard way"),
            tr("Win a campaign by four perilous roads."),
            lambda run: sum(won.mission.is_perilous for won in run.events_of(BattleWon)) == 4,
        ),
        Achievement(
            "unscathed",
            tr("Not a scratch"),
            tr("Beat the Great Magician, and end at full health."),
            lambda run: _won_campaign(run) and not run.events_of(BattleWon)[-1].wounds,
        ),
    ),
    stage=stage,
)
