"""The input line, with history and Tab completion."""

import re
from collections.abc import Callable, Iterable, Sequence

from game.ui.widgets.text_field import TextField
from systems.adventure.language.grammar import ACTIONS, ASIDES, SPEECH, VERBS, WAYS

_FIRST = (*(way for way in WAYS if WAYS[way] == way), *VERBS, *ASIDES, *SPEECH, *ACTIONS)
_COMMAND_ENDS = re.compile(r"[.;!?]|\bthen\b")


class Prompt(TextField):
    def __init__(
        self,
        play: Callable[[str], object],
        names: Callable[[], Sequence[str]],
        history: Iterable[str] = (),
    ) -> None:
        """Begin an input line that sends commands to `play`, and completes from `names`."""
        super().__init__(self.submit)
        self._play, self._names = play, names
        self._history = list(history)
        self._recalled: int | None = None
        self._draft = ""
        self._offers: list[str] = []  # what Tab cycles through, the one on show first

    def submit(self) -> None:
        line, self._recalled = self.text.strip(), None
        self.set("")
        if line:
            if self._history[-1:] != [line]:
                self._history.append(line)
            self._play(line)

    def key(self, name: str) -> bool:
        if name in ("up", "down"):
            self._recall(-1 if name == "up" else 1)
        elif name in ("tab", "shift+tab"):
            self._complete(1 if name == "tab" else -1)
        else:
            return super().key(name)
        return True

    def _recall(self, by: int) -> None:
        newest = len(self._history)
        if self._recalled is None:
            self._recalled, self._draft = newest, self.text
        index = max(0, min(newest, self._recalled + by))
        self._recalled = index if index < newest else None
        self.set(self._history[index] if index < newest else self._draft)

    def _complete(self, by: int) -> None:
        before, after = self.text[: self.caret], self.text[self.caret :]
        if self._offers[:1] == [before] and len(self._offers) > 1:
            self._offers = self._offers[by:] + self._offers[:by]
        else:
            self._offers = completions(before, self._names())
        if self._offers:
            self.text, self.caret = self._offers[0] + after, len(self._offers[0])


def completions(typed: str, names: Sequence[str]) -> list[str]:
    """Each way to finish the last word: a verb at the start of a command, and a name after that."""
    command = _COMMAND_ENDS.split(typed)[-1].lower().lstrip()
    words = command.split(" ")
    if len(words) == 1:
        return _finished(typed, command, _FIRST)
    choices = (*_FIRST[:6], *names) if words[0] == "go" else names
    for first in range(max(1, len(words) - 3), len(words)):
        if offers := _finished(typed, " ".join(words[first:]), choices):
            return offers
    return _finished(typed, words[-1], [name.rpartition(" ")[2] for name in choices])


def _finished(typed: str, start: str, choices: Iterable[str]) -> list[str]:
    kept = typed[: len(typed) - len(start)]
    return [kept + choice for choice in dict.fromkeys(choices) if choice.startswith(start)]
