"""The transcript of a run that is known only by its log, as after a load or in a replay."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from components.events import Event, Said
from components.faults import Refused
from game.history.history import History
from game.playthrough import Playthrough

Voice = Literal["typed", "title", "story", "aside", "refused", "hint", "won"]
_VOICES: dict[str, Voice] = {"hint": "hint", "won": "won"}
_ASIDES = ("Exits:", "[")  # English


class Passage(NamedTuple):
    voice: Voice
    text: str


def exchange(line: str, events: Iterable[Event], refused: bool = False) -> list[Passage]:
    """The transcript's passages for one typed line and the answer to it."""
    passages = [Passage("typed", line)] if line else []
    answers = [event for event in events if isinstance(event, Said)]
    for said in answers:
        voice = "refused" if refused and said is answers[-1] else _VOICES.get(said.id, "story")
        for text in said.text.split("\n"):
            if voice == "story" and text.isupper():
                passages.append(Passage("title", text))
            else:
                passages.append(Passage("aside" if text.startswith(_ASIDES) else voice, text))
    return passages


class Retelling:
    """Plays the log again on a world of its own, and keeps what each move said."""

    def __init__(self, run: Playthrough) -> None:
        self.log = list(run.history.log)
        self._history = History(run.start)
        self._passages = exchange("", self._history.world.events)
        self._ends = [len(self._passages)]
        self._is_broken = run.history.base is not None

    def work_towards(self, moves: int, at_most: int) -> bool:
        """Replay up to `at_most` more moves towards move `moves`. True once it is there."""
        for entry in self.log[self._history.cursor : moves][:at_most]:
            if self._is_broken:
                break
            try:
                self._history.append(entry)
            except Refused:  # the log was made under other rules
                self._is_broken = True
            else:
                self._passages += exchange(entry.move, self._history.world.events)
                self._ends.append(len(self._passages))
        return self._is_broken or self._history.cursor >= moves

    def up_to(self, moves: int) -> list[Passage] | None:
        """The transcript of the first `moves` moves, or None if the log does not get that far."""
        self.work_towards(moves, moves)
        return self._passages[: self._ends[moves]] if moves < len(self._ends) else None
