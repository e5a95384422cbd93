"""The ladder of explorers and perils, and the record with each relic and against each warden.

All of it is worked out from recorded runs, so runs of every release count.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from components.dungeon_expedition import FIRST_WARDENS
from levels.dungeon.expedition.content import EXPLORERS, PERILS
from levels.dungeon.expedition2.tree import WARDEN_LEVELS
from systems.ranking import Outcome

Rung = tuple[str, int]  # an explorer and a peril


class Record(NamedTuple):
    wins: int
    tries: int


def wins_by_rung(runs: Iterable[Outcome]) -> Counter[Rung]:
    """The expeditions that were won from the top, in fog."""
    won = (run.options for run in runs if run.status == "won" and is_whole(run.options))
    return Counter((options["explorer"], options["peril"]) for options in won)


def is_whole(options: Mapping[str, Any]) -> bool:
    """Whether these are the options of an expedition from the top, in fog."""
    return options.get("mode") == "expedition" and options["level"] == 1 and options["fog"] != "off"


def next_rung(won: Rung, wins: Counter[Rung]) -> Rung | None:
    """The explorer's next peril not yet won, or else the lowest that another explorer has left."""
    explorer, peril = won
    own = [(explorer, higher) for higher in range(peril + 1, len(PERILS))]
    others = [(name, each) for each in range(1, len(PERILS)) for name in EXPLORERS]
    return next((rung for rung in own + others if rung != won and not wins[rung]), None)


def records(runs: Iterable[Outcome]) -> dict[str, Record]:
    """For each relic, the ended runs that held it. For each warden, those that met it."""
    wins, tries = Counter[str](), Counter[str]()
    for run in (run for run in runs if run.status != "playing" and run.facts.get("explorer")):
        results = dict.fromkeys(run.facts["relics"], run.status == "won") | wardens_met(run)
        tries.update(results.keys())
        wins.update(name for name, has_won in results.items() if has_won)
    return {name: Record(wins[name], count) for name, count in tries.items()}


def wardens_met(run: Outcome) -> dict[str, bool]:
    """Each warden that a run came to, and whether the run got past it."""
    has_won, level = run.status == "won", run.facts["level"]
    if run.options["mode"] == "dash":
        return dict.fromkeys(run.facts.get("wardens", ()), has_won)
    wardens = zip(run.facts.get("wardens", FIRST_WARDENS), WARDEN_LEVELS, strict=True)
    return {
        name: has_won or level > at for name, at in wardens if run.options["level"] <= at <= level
    }
