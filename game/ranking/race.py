"""A race: a friend's run, replayed by the player's clock."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec import structs

from components.faults import BadInput
from components.scene import Scene
from game.challenges import Claim, encode, find_challenge
from game.playthrough import Playthrough
from game.ranking.order import Standing, rank_key, standing_of
from game.storage.scores import row_of

RIVAL_NOTE = "rival"  # a save keeps the challenge under this name
_CAUGHT_UP_AT_ONCE = 24  # moves


def against(claim: Claim) -> Playthrough:
    """A new run in the claim's world, which races it."""
    run = Playthrough(claim.start)
    run.notes[RIVAL_NOTE] = encode(claim)
    return run


def rival_of(run: Playthrough) -> Claim | None:
    """The run that this one races, if any."""
    try:
        claim = find_challenge(run.notes.get(RIVAL_NOTE, ""))
    except BadInput:  # a save opens even if this part of it does not
        return None
    return claim if claim and claim.start.game == run.game else None


class Race:
    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self._run = Playthrough(claim.start)
        self._run.history.log = list(claim.log)
        self.scene = self._run.scene()

    @property
    def is_done(self) -> bool:
        """The friend has made their last move."""
        return self._run.moves == len(self._run.history.log)

    def follow(self, ms: int) -> int | None:
        """Move towards where the friend was at `ms`. Returns the ms until their next move."""
        run, log = self._run, self._run.history.log
        due = bisect_right(log, ms, key=lambda entry: entry.ms)
        if due != run.moves:
            run.history.seek(min(due, run.moves + _CAUGHT_UP_AT_ONCE))
            self.scene = run.scene()
        return max(0, log[run.moves].ms - ms) if run.moves < len(log) else None

    def shares(
        self, mine: Scene, progress: Callable[[Scene], float] | None = None
    ) -> tuple[float, float]:
        """How far along the track the player is, and the friend, from 0 to 1."""
        progress = progress or self._run.rules.progress
        own, theirs = progress(mine), progress(self.scene)
        least, finish = min(0, own, theirs), structs.replace(self.scene, score=self.claim.score)
        span = max(progress(finish), own, theirs) - least or 1
        return (own - least) / span, (theirs - least) / span

    def verdict(self, run: Playthrough, standing: Standing = standing_of) -> str:
        finished = self._run.copy_at(len(self.claim.log))
        mine, theirs = (rank_key(row_of(each), standing) for each in (run, finished))
        if mine == theirs:
            return "A dead heat"
        return "You won the race" if mine > theirs else "Your friend won the race"
