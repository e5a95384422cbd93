"""What a game says to a player who cannot see it. All of it comes from what the view shows."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from components.durations import clock_text
from components.scene import Scene
from components.words import joined, tr
from game.playthrough import Result
from game.ui.playing.view import View
from game.ui.widgets.names import WAYS

Cell = tuple[int, int]
_COMMANDS = {"flag": "flag", "wave": "explore", "end": "explore"}  # by a move's first word
CELL_NAMES = tr("A cell is named by its column and row, from 0 0 at the top left.")


class Speech:
    """The base of each `SPEECH`, which is found in a `speech.py` beside the game's view.

    Its methods give lists of sentences, of which the empty ones are left out.
    """

    def __init__(self, view: View) -> None:
        self.view, self.live = view, view.live

    @property
    def cursor(self) -> Cell | None:
        return None

    @property
    def is_under_way(self) -> bool:
        """Whether the game is making moves by itself, which are told when it stops."""
        return False

    @property
    def is_on_a_page(self) -> bool:
        """Whether a page of text covers the board, and is read as any other screen is."""
        return False

    def key(self, command: str) -> str:
        return self.live.app.keymap.caption(command, bool(self.view.field))

    def keys(self) -> list[str]:
        """How the game is played by keyboard."""
        return [tr("This game cannot be played by ear.")]

    def keys_for(self, move: str) -> list[str]:
        """The keys that make a lesson's move, once the cursor is on its cell."""
        verb, *rest = move.split()
        if verb in WAYS:
            return [WAYS[verb]]
        command = _COMMANDS.get(verb, "act")
        return [] if self.view.field else [self.key(command), *(WAYS[w] for w in rest if w in WAYS)]

    def ending(self) -> str:
        is_over = self.live.run.status != "playing" and self.live.autosave
        words = tr("The game is over. {key} shows the result.", key=self.key("back"))
        return words if is_over else ""

    def opening(self) -> list[str]:
        return [self.live.scene.summary]

    def status(self) -> list[str]:
        """The cursor's cell and whatever is in hand. Each part is said when it changes."""
        return []

    def outcome(self, before: Scene, result: Result) -> list[str]:
        """What came of a move, or of time passing."""
        return [said.text for said in result.said]

    def after_a_move(self, status: list[str], changed: list[str]) -> list[str]:
        """The parts of the status that follow a move's outcome."""
        return status

    def hint(self, result: Result) -> list[str]:
        return [said.text for said in result.said]

    def refusal(self, result: Result) -> str:
        return result.refusal.reason if result.refusal else ""

    def around(self) -> list[str]:
        """The surroundings, threats first."""
        return self.board()

    def board(self) -> list[str]:
        return [self.live.scene.summary]

    def figures(self) -> list[str]:
        live = self.live
        time = clock_text(live.elapsed_ms)
        figures = tr("Score {score}, time {time}.", score=live.scene.score, time=time)
        return [live.scene.summary, figures]


def place(cell: Cell) -> str:
    """A cell as "x y", which is how hints and refusals name it."""
    return f"{cell[0]} {cell[1]}"


def at(thing: str, cell: Cell) -> str:
    return tr("{thing}, at {cell}.", thing=thing, cell=place(cell))


def offset(start: Cell, end: Cell) -> str:
    """Such as "3 right, 1 up"."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = tr("{steps} right", steps=dx) if dx > 0 else tr("{steps} left", steps=-dx)
    along = tr("{steps} down", steps=dy) if dy > 0 else tr("{steps} up", steps=-dy)
    return joined((across if dx else "", along if dy else ""), ", ") or tr("here")


def legs(route: Iterable[Sequence[int]]) -> str:
    """A walk through these cells, such as "3 right, 1 up, 2 right"."""
    steps = ((x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(route))
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return joined((offset((0, 0), (dx * n, dy * n)) for (dx, dy), n in runs), ", ")


def labelled(label: str, text: str) -> str:
    """Such as "Up: wall", or nothing if there is no text."""
    return text and joined((label, text), ": ")


def rows_of(rows: Iterable[Iterable[str]], first: int = 0) -> list[str]:
    """A board, row by row, with long runs of the same thing counted."""
    lines = []
    for number, row in enumerate(rows, first):
        cells: list[str] = []
        for _, group in groupby(row):
            run = list(group)
            counted = tr("{thing} times {number}", thing=run[0], number=len(run))
            cells += [counted] if len(run) > 2 else run
        lines.append(tr("Row {number}: {cells}.", number=number, cells=joined(cells, ", ")))
    return lines
