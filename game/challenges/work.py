"""A limit on the work of checking a stranger's run. It is counted, so every machine agrees on it.

A unit is about a microsecond on the benchmark machine.
"""

from collections.abc import Iterator

from components.faults import BadInput
from components.words import tr
from game.challenges.verifying import replay
from game.codes.challenge_codes import Claim
from game.history.checkpoints import bulk_of
from game.playthrough import Playthrough
from systems.world import ROOT

MOST_WORK = 6_000_000
_A_TICK, _A_CHANGE = 35, 10
_ENTITIES_A_UNIT, _BYTES_A_UNIT = 16, 30


class WorkLimit:
    """What one code may still cost. Spending more raises BadInput."""

    def __init__(self) -> None:
        self._left = MOST_WORK

    def replay(self, claim: Claim, run: Playthrough) -> Iterator[None]:
        """Replay a claim on a fresh `run`, yielding after each move."""
        self._begin(claim, run)
        for _ in replay(claim, run):
            self._spend(_A_CHANGE * run.history.latest_changes)
            yield None

    def _begin(self, claim: Claim, run: Playthrough) -> None:
        """Spend what all of a run's moves and ticks are sure to cost, in a world of this size."""
        entities, real_time = run.world.snapshot().entities, run.rules.real_time
        terrain = sum(map(bulk_of, entities[ROOT]))
        move = run.game.move_work + len(entities) // _ENTITIES_A_UNIT + terrain // _BYTES_A_UNIT
        ticks = claim.ms // real_time.tick_ms if real_time else 0
        self._spend(move * len(claim.log) + _A_TICK * ticks)

    def _spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            raise BadInput(tr("It is too long to check here. `seedcade verify` can check it."))
