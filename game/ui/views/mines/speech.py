"""Mines, by ear."""

from components.scene import Scene
from components.words import joined, listed, tr, tr_count
from game.playthrough import Result
from game.ui.playing.speech import CELL_NAMES, Cell, Speech, at, offset, place, rows_of
from game.ui.views.mines.captions import caption
from game.ui.views.mines.view import MinesView

_MARKS = {"#": tr("covered"), "F": tr("flag"), "?": tr("question mark"), "0": tr("blank")}
_MOST_LISTED = 8  # numbers that one move opened


class MinesSpeech(Speech):
    view: MinesView

    @property
    def cursor(self) -> Cell:
        return self.view.shape.xy(self.view.cursor)

    def keys(self) -> list[str]:
        words = tr(
            "The arrows move. {act} opens a cell, or all round a number that has its flags. "
            "{flag} sets a flag.",
            act=self.key("act"),
            flag=self.key("flag"),
        )
        return [words, CELL_NAMES]

    def opening(self) -> list[str]:
        return [self.live.scene.summary, "" if caption(self.view)[2] else caption(self.view)[1]]

    def status(self) -> list[str]:
        _, words, is_news = caption(self.view)
        return [words if is_news else "", self._cell(self.cursor)]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        scene, marks = self.live.scene, self.view.minefield.sight.marks
        if scene.status != "playing":
            return []  # the end screen follows at once
        pairs = enumerate(zip(before.detail.sight.marks, marks, strict=True))
        opened = [self.view.shape.xy(n) for n, (old, new) in pairs if old != new and new.isdigit()]
        if before.detail.sight.marks == marks:
            return [tr("Nothing changed.")]
        if not opened:
            left = scene.facts["mines_left"]
            return [tr_count("{count} mine left.", "{count} mines left.", left)]
        numbers = [
            at(self._mark(cell), cell)
            for cell in opened
            if cell != self.cursor and self._mark(cell) != "0"
        ]
        count = tr_count("Opened {count} cell.", "Opened {count} cells.", len(opened))
        return [count, *(numbers if len(numbers) <= _MOST_LISTED else ())]

    def around(self) -> list[str]:
        """The cursor's neighbours, the covered ones first, and the nearest numbers to work on."""
        here, said = self.cursor, list[str]()
        if covered := self._beside(here, "#?"):
            said.append(tr("Covered: {cells}.", cells=listed(map(place, covered))))
        if flags := self._beside(here, "F"):
            said.append(tr("Flags: {cells}.", cells=listed(map(place, flags))))
        numbers = [
            self._cell(cell) for cell in self._beside(here, "12345678") if self._is_edge(cell)
        ]
        if numbers:
            return [self._cell(here), *said, tr("Unfinished numbers beside it:"), *numbers]
        scene = self.live.scene
        cells = ((x, y) for y in range(scene.height) for x in range(scene.width))
        edge = [cell for cell in cells if cell != here and self._is_edge(cell)]
        if edge:
            near = min(edge, key=lambda cell: abs(cell[0] - here[0]) + abs(cell[1] - here[1]))
            said.append(tr("The nearest unfinished number is {way}.", way=offset(here, near)))
            said.append(self._cell(near))
        return [self._cell(here), *said]

    def board(self) -> list[str]:
        marks, width = self.view.minefield.sight.marks, self.live.scene.width
        rows = (marks[first : first + width] for first in range(0, len(marks), width))
        return rows_of([_MARKS.get(mark, mark) for mark in row] for row in rows)

    def figures(self) -> list[str]:
        covered = sum(map(self.view.minefield.sight.marks.count, "#?"))
        words = tr_count("{count} cell is covered.", "{count} cells are covered.", covered)
        return [*super().figures(), words]

    def _cell(self, cell: Cell) -> str:
        mark, chances = self._mark(cell), self.view.helper.chances
        words = at(_MARKS.get(mark, mark), cell).capitalize()
        if self._is_edge(cell):
            covered, flags = len(self._beside(cell, "#?")), len(self._beside(cell, "F"))
            return tr(
                "{number}, at {cell}, beside {covered} covered and {flags} flagged.",
                number=mark,
                cell=place(cell),
                covered=covered,
                flags=flags,
            )
        if chances and mark == "#":
            percent = ord(chances.percents[self._number(cell)])
            return joined((words, tr("Chance of a mine: {percent}%.", percent=percent)))
        return words

    def _is_edge(self, cell: Cell) -> bool:
        return self._mark(cell).isdigit() and bool(self._beside(cell, "#?"))

    def _number(self, cell: Cell) -> int:
        return cell[1] * self.view.shape.width + cell[0]

    def _mark(self, cell: Cell) -> str:
        return self.view.minefield.sight.marks[self._number(cell)]

    def _beside(self, cell: Cell, marks: str) -> list[Cell]:
        shape = self.view.shape
        return [
            (x, y)
            for y in range(max(0, cell[1] - 1), min(shape.height, cell[1] + 2))
            for x in range(max(0, cell[0] - 1), min(shape.width, cell[0] + 2))
            if (x, y) != cell and self._mark((x, y)) in marks
        ]


SPEECH = MinesSpeech
