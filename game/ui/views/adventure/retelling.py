"""The transcript of a run that is known only by its log, as after a load or in a replay."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from components.events import Event, Said
from components.faults import Refused
from game.history.history import History
from game.playthrough import Playthrough

Voice = Literal["typed", "title", "story", "aside", "refused", "hint", "won"]
_VOICES: dict[str, Voice] = {"hint": "hint", "won": "won"}
_ASIDES = ("Exits:", "[")


class Passage(NamedTuple):
    voice: Voice
    text: str


def exchange(line: str, events: Iterable[Event], refused: bool = False) -> list[Passage]:
    """What was typed, and each paragraph of the answer. A refusal is always what is said last."""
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
        """True once there is no more to do."""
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
        """None if the log does not lead there."""
        self.work_towards(moves, moves)
        return self._passages[: self._ends[moves]] if moves < len(self._ends) else None
