"""A review that is worked out between frames."""

import time
from functools import partial

from game.challenges.verifying import Disagreement
from game.codes.challenge_codes import Claim
from game.playthrough import Playthrough
from game.review import store, summary
from game.review.moves import RatedMove, rate_moves
from game.ui.playing.shell import Shell

_WORK_SECONDS = 0.02  # in each frame
_SHOWN_EVERY = 0.25  # seconds, while moves still come in


class ReviewJob:
    def __init__(self, app: Shell, claim: Claim) -> None:
        self.app, self.claim = app, claim
        self.run = Playthrough(claim.start)  # it has played the whole claim once the job is done
        self.moves: list[RatedMove] = []
        self.digest = summary.digest(self.moves)
        self.is_done = False
        self.problem = ""
        self._work = rate_moves(claim, self.run)
        self._arrived: list[RatedMove] = []
        self._has_ended = False

    @property
    def share(self) -> float:
        return len(self.moves) / max(1, len(self.claim.log))

    def tick(self) -> None:
        """Rate moves for a short while, and leave the rest to idle tasks."""
        if self.is_done:
            return
        until = time.perf_counter() + _WORK_SECONDS
        while self._step() and time.perf_counter() < until:
            pass
        if self._arrived or self._has_ended:
            self.moves += self._arrived
            self._arrived.clear()
            self.digest = summary.digest(self.moves, summary.idle_clicks_of(self.run))
        self.is_done = self._has_ended
        if not self.is_done:
            self.app.canvas.idle_tasks.keep_doing(self._step)
            self.app.wake(_SHOWN_EVERY)

    def keep(self, date: str = "") -> None:
        """Store the finished review as the player's own, for statistics and practice."""
        if self.is_done and not self.problem and self.moves:
            lessons = store.lessons_of(self.claim, self.run, self.moves, date)
            self.app.writer.submit(partial(store.keep, *lessons))

    def close(self) -> None:
        self._work.close()
        self._has_ended = True

    def _step(self) -> bool:
        """Do one step of the review. True while there is more to do."""
        if self._has_ended:
            return False
        try:
            if move := next(self._work):
                self._arrived.append(move)
            return True
        except Disagreement as disagreement:
            self.problem = disagreement.args[0]
        except StopIteration:
            pass
        self._has_ended = True
        self.app.wake()
        return False
