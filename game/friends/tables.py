"""From runs to tables: each world's, the standings of some days, and head-to-head records."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.friends.runs import SharedRun
from game.names import name_key
from game.ranking.order import order_of

YOU = "\0you"  # the player's key, which no name can be


def order_key(run: SharedRun) -> tuple[bool, tuple[bool, float, int]]:
    """A sort key for runs, higher being better. Unaided first attempts beat all others."""
    return run.is_clean, order_of(run.status, run.standing, run.ms)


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
        first: dict[object, int] = {}
        return [first.setdefault(order_key(run), n) for n, run in enumerate(self.runs, start=1)]

    def best_of_each(self) -> dict[str, SharedRun]:
        """Each player's best run on this world, the best first."""
        best: dict[str, SharedRun] = {}
        for run in self.runs:
            best.setdefault(player_of(run), run)
        return best


class CupTotal(Struct):
    cup: str
    player: str
    name: str
    points: int = 0
    is_clean: bool = True


class Standing(Struct):
    player: str
    name: str
    cup_points: int = 0
    cups: int = 0
    points: int = 0  # on each world: one for playing, and one for each player beaten
    firsts: int = 0  # on worlds that others played too
    worlds: int = 0


class HeadToHead(Struct):
    player: str
    name: str
    won: int = 0
    drawn: int = 0
    lost: int = 0


def world_tables(runs: Iterable[SharedRun]) -> list[WorldTable]:
    """In the order in which their first runs came."""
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


def cup_totals(worlds: Iterable[WorldTable]) -> list[CupTotal]:
    """Each player's total in each cup, the highest first. Their best run of a round counts."""
    totals: dict[tuple[str, str], CupTotal] = {}
    for world in worlds:
        rounds = {player_of(run): run for run in reversed(world.runs) if run.cup}
        for player, run in rounds.items():
            if not (total := totals.get((run.cup, player))):
                total = totals[run.cup, player] = CupTotal(run.cup, player, run.name)
            total.points += run.points
            total.is_clean &= run.is_clean
    return sorted(totals.values(), key=lambda total: -total.points)


def standings(worlds: Iterable[WorldTable], first_day: str, last_day: str) -> list[Standing]:
    """The players' table for these days, sorted by cup points and then by places on worlds."""
    worlds = [world for world in worlds if first_day <= world.day <= last_day]
    table: dict[str, Standing] = {}
    for world in worlds:
        for player, run, beaten, is_first in _places(world):
            standing = table.get(player) or table.setdefault(player, Standing(player, run.name))
            standing.points += 1 + beaten
            standing.firsts += is_first
            standing.worlds += 1
    for total in cup_totals(worlds):
        table[total.player].cup_points += total.points
        table[total.player].cups += 1
    return sorted(table.values(), key=lambda s: (-s.cup_points, -s.points, -s.firsts, s.player))


def _places(world: WorldTable) -> Iterator[tuple[str, SharedRun, int, bool]]:
    """Each player, their best run, how many they beat, and whether they beat some and lead."""
    best = [(player, run, order_key(run)) for player, run in world.best_of_each().items()]
    below: dict[object, int] = {}
    for count, (player, run, key) in enumerate(reversed(best)):
        beaten = below.setdefault(key, count)
        yield player, run, beaten, beaten > 0 and key == best[0][2]


def head_to_head(worlds: Iterable[WorldTable], player: str) -> list[HeadToHead]:
    """One player's record against each other, over the worlds that both have played."""
    records: dict[str, HeadToHead] = {}
    for world in worlds:
        best = world.best_of_each()
        if not (own := best.pop(player, None)):
            continue
        mine = order_key(own)
        for other, run in best.items():
            record = records.get(other) or records.setdefault(other, HeadToHead(other, run.name))
            theirs = order_key(run)
            record.won += mine > theirs
            record.drawn += mine == theirs
            record.lost += mine < theirs
    return sorted(records.values(), key=lambda r: (-r.won - r.drawn - r.lost, r.player))
