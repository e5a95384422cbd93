"""The pace of the computer's answer. Its waits are reading time, which a pause must not use up."""

from collections.abc import Sequence

from msgspec import structs

from components.memory import MemoryOptions
from game.playthrough import Beat
from game.ui.animator import Pace
from game.ui.live_game import LiveGame
from systems.memory.recall import computer_wait_ms


class Answer:
    def __init__(self, live: LiveGame, options: MemoryOptions) -> None:
        self._live, self._options = live, options
        self._beats: Sequence[Beat] = ()  # of the latest move
        self._held: list[Beat] = []

    def pace(self, beat: Beat) -> Pace:
        self._live.animator.reduced = False  # it would cut the wait; `Turning` reduces the motion
        return Pace(pop=0, at_least=computer_wait_ms(self._options, len(beat.scene.detail.showing)))

    def follow(self, beats: Sequence[Beat]) -> None:
        self._beats, self._held = beats, []

    def hold(self) -> None:
        """Stop the animator where it is. `release` takes the present wait from its start."""
        animator = self._live.animator
        if animator.beat and animator.beat in self._beats[:-1]:
            later = self._beats[self._beats.index(animator.beat) + 1 :]
            self._held = [structs.replace(animator.beat, events=()), *later]
            self._beats = self._held
            animator.jump(animator.scene)

    def release(self) -> None:
        if self._held:
            held, self._held = self._held, []
            self._live.animator.play(held, self._live.app.clock())
