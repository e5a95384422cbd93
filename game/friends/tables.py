"""From runs to tables: each world's, each cup's, and head-to-head records."""

from collections.abc import Iterable

from msgspec import Struct

from game.cup.rounds import ROUNDS
from game.friends.runs import SharedRun
from game.names import name_key
from game.ranking.order import order_of

YOU = "\0you"  # the player's key, which no name can be


def order_key(run: SharedRun) -> tuple[bool, bool, tuple[bool, float, int]]:
    """A sort key for runs, higher being better.

    Unaided first attempts beat the rest, and anything beats a run with no move.
    """
    return run.moves > 0, run.is_clean, order_of(run.status, run.standing, run.ms)


def player_of(run: SharedRun) -> str:
    return YOU if run.own else name_key(run.name)


class WorldTable(Struct):
    game: str
    world: str
    day: str
    runs: list[SharedRun]  # the best first

    @property
    def is_answered(self) -> bool:
        return any(run.own for run in self.runs)

    @property
    def cup(self) -> str:
        return max(run.cup for run in self.runs)

    def ranks(self) -> list[int]:
        """The rank of each run, from 1. Equal runs share a rank."""
        return places(map(order_key, self.runs))

    def best_of_each(self) -> dict[str, SharedRun]:
        """Each player's best run on this world, the best first, without any that has no move."""
        best: dict[str, SharedRun] = {}
        for run in self.runs:
            if run.moves:
                best.setdefault(player_of(run), run)
        return best


class CupTotal(Struct):
    """One player's rounds of one cup."""

    cup: str
    player: str
    name: str
    rounds: dict[int, SharedRun]  # by number
    points: int = 0
    is_practice: bool = False

    @property
    def is_finished(self) -> bool:
        return len(self.rounds) == ROUNDS


class HeadToHead(Struct):
    """A record against one rival. `won` counts the worlds on which the rival was beaten."""

    player: str
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0


def world_tables(runs: Iterable[SharedRun]) -> list[WorldTable]:
    """A table for each world, in the order in which their first runs came."""
    worlds: dict[tuple[str, str], list[SharedRun]] = {}
    for run in runs:
        worlds.setdefault((run.game, run.world), []).append(run)
    return [
        WorldTable(*world, _day_of(its), sorted(its, key=order_key, reverse=True))
        for world, its in worlds.items()
    ]


def _day_of(runs: list[SharedRun]) -> str:
    """The day that a world is filed under: its cup's, or that of a friend's first run."""
    return min(runs, key=lambda run: (not run.cup, run.own, run.day)).day


def cup_totals(runs: Iterable[SharedRun]) -> list[CupTotal]:
    """Each player's total in each cup, the highest first. Their best run of a round counts.

    Practice comes after the rest, and is left out where its player also played on the day.
    """
    totals: dict[tuple[str, str, bool], CupTotal] = {}
    for run in runs:
        if run.cup:
            key = run.cup, player_of(run), bool(run.practice)
            total = totals.get(key) or totals.setdefault(key, CupTotal(*key[:2], run.name, {}))
            best = total.rounds.setdefault(run.number, run)
            if best is not run and order_key(run) > order_key(best):
                total.rounds[run.number] = run
    kept: dict[tuple[str, str], CupTotal] = {}
    for (cup, player, is_practice), total in sorted(totals.items(), key=lambda each: each[0][2]):
        total.is_practice = is_practice
        on_the_day = kept.setdefault((cup, player), total)
        if on_the_day is not total and not on_the_day.is_finished:  # it was finished too late
            on_the_day.rounds, on_the_day.is_practice = total.rounds | on_the_day.rounds, True
    for total in kept.values():
        total.points = sum(run.points for run in total.rounds.values())
    return sorted(kept.values(), key=lambda total: (total.is_practice, -total.points))


def places(keys: Iterable[object]) -> list[int]:
    """The place of each of some sorted keys, from 1. Equal keys share a place."""
    first: dict[object, int] = {}
    return [first.setdefault(key, place) for place, key in enumerate(keys, start=1)]


def cup_places(totals: Iterable[CupTotal]) -> list[int | None]:
    """The place of each of one cup's totals, as `cup_totals` orders them. Practice has none."""
    totals = list(totals)
    ranked = zip(totals, places(total.points for total in totals), strict=True)
    return [None if total.is_practice else place for total, place in ranked]


def places_after(totals: Iterable[CupTotal], rounds: int) -> dict[str, tuple[int, int]]:
    """Each player's place and points in one cup, after its first `rounds`. The best first."""
    points = {
        total.player: sum(run.points for number, run in total.rounds.items() if number < rounds)
        for total in totals
    }
    ranked = sorted(points, key=lambda player: -points[player])
    ranks = places(points[player] for player in ranked)
    return {player: (rank, points[player]) for player, rank in zip(ranked, ranks, strict=True)}


def head_to_head(worlds: Iterable[WorldTable], player: str) -> list[HeadToHead]:
    """One player's record against each other, over the worlds that both have played.

    Two runs of a cup's round are compared by their points.
    """
    records: dict[str, HeadToHead] = {}
    for world in worlds:
        best = world.best_of_each()
        if not (own := best.pop(player, None)):
            continue
        for other, run in best.items():
            record = records.get(other) or records.setdefault(other, HeadToHead(other, run.name))
            lead = _lead(own, run)
            record.won += lead > 0
            record.drawn += lead == 0
            record.lost += lead < 0
    return sorted(records.values(), key=lambda r: (-r.won - r.drawn - r.lost, r.player))


def _lead(one: SharedRun, other: SharedRun) -> int:
    """Above 0 if the first of two runs on a world is the better, and below 0 if it is the worse."""
    if one.cup and other.cup:
        return one.points - other.points
    return (order_key(one) > order_key(other)) - (order_key(one) < order_key(other))
