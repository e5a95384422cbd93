"""A race: other runs of the same world, replayed by the player's clock."""

from bisect import bisect_right
from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import structs

from components.faults import BadInput
from components.scene import Scene
from components.words import tr
from game.codes.challenge_codes import Claim, encode, find_challenge
from game.playthrough import Playthrough
from game.ranking.order import rank_key
from game.ranking.records import records_of
from game.storage.scores import Row, row_of
from systems.records import Route, Stage

RIVAL_NOTE = "rival"  # a save keeps the challenges under this name, one a line
MOST_RIVALS = 5
YOU, YOUR_BEST, NO_NAME = tr("You"), tr("Your best"), tr("Your friend")
YOUR_EARLIER_RUN = tr("Your earlier run")
_OWN_RUNS = {name: name for name in (YOUR_BEST, YOUR_EARLIER_RUN)}  # by their stored English
_CAUGHT_UP_AT_ONCE = 24  # moves
_SAMPLES = 48  # of a run's progress


def against(claim: Claim, *others: Claim) -> Playthrough:
    """A new run in the claims' world, which races them."""
    run = Playthrough(claim.start)
    run.notes[RIVAL_NOTE] = "\n".join(map(encode, (claim, *others)[:MOST_RIVALS]))
    return run


def rivals_of(run: Playthrough) -> list[Claim]:
    claims = []
    for line in run.notes.get(RIVAL_NOTE, "").split()[:MOST_RIVALS]:
        with suppress(BadInput):  # a save opens even if this part of it does not
            claims.append(find_challenge(line))
    return [claim for claim in claims if claim and claim.start.game == run.game]


def stage_of(run: Playthrough, scene: Scene) -> Stage:
    return records_of(run.game).stage(scene, structs.asdict(run.options))


class Finish(NamedTuple):
    """How one runner's race went."""

    name: str
    claim: Claim
    row: Row
    routes: Sequence[Route]
    progress: list[tuple[int, float]]  # ms, and the share of the way or else the score


def finishes_of(runners: list[tuple[str, Claim]]) -> Generator[None, None, list[Finish]]:
    """Replay each named run, yielding after every move."""
    finishes = []
    for name, claim in runners:
        finishes.append((yield from _finish_of(claim, name)))
    return finishes


def _finish_of(claim: Claim, name: str) -> Generator[None, None, Finish]:
    run, every = Playthrough(claim.start), len(claim.log) // _SAMPLES + 1
    run.history.log, run.undos, run.hints = list(claim.log), claim.undos, claim.hints
    progress = []
    for moves in range(len(claim.log) + 1):
        run.history.seek(moves)
        if moves % every == 0 or moves == len(claim.log):
            scene = run.scene()
            share = stage_of(run, scene).share
            progress.append((run.stamp, scene.score if share is None else share))
        yield
    row = structs.replace(row_of(run), repeat=claim.repeat)
    return Finish(name, claim, row, records_of(run.game).routes(run.world), progress)


def verdict_of(own: Row, rivals: list[tuple[str, Row]]) -> str:
    name, best = max(rivals, key=lambda rival: rank_key(rival[1]))
    mine, theirs = rank_key(own), rank_key(best)
    if mine == theirs:
        return tr("A dead heat")
    return tr("You won the race") if mine > theirs else tr("{name} won the race", name=name)


class Race:
    """One rival's run, replayed to keep pace with the player's clock."""

    def __init__(self, claim: Claim) -> None:
        self.claim, self.name = claim, _OWN_RUNS.get(claim.name, claim.name) or NO_NAME
        self._run = Playthrough(claim.start)
        self._run.history.log = list(claim.log)
        self.scene = self._run.scene()

    @property
    def is_done(self) -> bool:
        """Whether the rival has made their last move."""
        return self._run.moves == len(self._run.history.log)

    def follow(self, ms: int) -> int | None:
        """Move towards where the friend was at `ms`. Returns the ms until their next move."""
        run, log = self._run, self._run.history.log
        if run.clocked:
            before = run.moves, run.stamp
            run.clocked.seek_time(ms)
            self.scene = self.scene if before == (run.moves, run.stamp) else run.scene()
            return None  # the player's own clock asks for frames
        due = bisect_right(log, ms, key=lambda entry: entry.ms)
        if due != run.moves:
            run.history.seek(min(due, run.moves + _CAUGHT_UP_AT_ONCE))
            self.scene = run.scene()
        return max(0, log[run.moves].ms - ms) if run.moves < len(log) else None

    def stage(self, scene: Scene) -> Stage:
        """How far a scene of this world is on the way to a win."""
        return stage_of(self._run, scene)

    def track(self, scenes: list[Scene], best_score: int) -> list[float]:
        """Each scene's progress from 0 to 1, towards a win or else towards the best score."""
        shares = [share for scene in scenes if (share := self.stage(scene).share) is not None]
        if len(shares) == len(scenes):
            return shares
        progress = self._run.rules.progress
        values = [progress(scene) for scene in scenes]
        least, finish = min(0, *values), progress(structs.replace(self.scene, score=best_score))
        span = max(finish, *values) - least or 1
        return [(value - least) / span for value in values]
