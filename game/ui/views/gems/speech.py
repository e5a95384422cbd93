"""Gems, by ear."""

from components.gems import BLOCK, BOMB, COLUMN, EMPTY, ICE, PRISM, ROW, SEED, SIDE
from components.grid import DIRECTIONS
from components.scene import Scene
from components.words import joined, tr, tr_as
from game.playthrough import Result
from game.ui.playing.speech import CELL_NAMES, Cell, Speech, at, labelled, rows_of
from game.ui.views.gems.view import GemsView
from game.ui.widgets.names import WAYS

_NAMES = {
    "a": tr_as("a gem", "heart"),
    "b": tr_as("a gem", "hex"),
    "c": tr_as("a gem", "star"),
    "d": tr_as("a gem", "bar"),
    "e": tr_as("a gem", "drop"),
    "f": tr_as("a gem", "kite"),
    "g": tr_as("a gem", "triangle"),
    "h": tr_as("a gem", "moon"),
    PRISM: tr_as("a gem", "prism"),
    BLOCK: tr_as("a gem", "block"),
    SEED: tr_as("a gem", "seed"),
    EMPTY: tr("empty"),
    ROW: tr("striped across"),
    COLUMN: tr("striped down"),
    BOMB: tr_as("a gem", "bomb"),
}
_ICE = ("", tr("on ice"), tr("on thick ice"))
_REACH = 3  # cells each way, which is as far as a swap can make a line


class GemsSpeech(Speech):
    view: GemsView

    @property
    def cursor(self) -> Cell:
        return self.view.hand.cursor.x, self.view.hand.cursor.y

    def keys(self) -> list[str]:
        words = tr(
            "The arrows move. {act} picks a gem up, and an arrow then swaps it.",
            act=self.key("act"),
        )
        return [words, CELL_NAMES]

    def opening(self) -> list[str]:
        return [self.live.scene.summary, self.view.quest.caption.tip if self.view.quest else ""]

    def status(self) -> list[str]:
        gem, note = self._name(*self.cursor), self.view.note
        held = tr("Holding: {gem}", gem=gem) if self.view.hand.holding else gem.capitalize()
        return [note.text if note and note.colour == "ember" else "", at(held, self.cursor)]

    def outcome(self, before: Scene, result: Result) -> list[str]:
        said = super().outcome(before, result)
        if not (changed := self._changed(before)):
            return said
        xs, ys = zip(*changed, strict=True)
        where = tr(
            "Columns {first} to {last} changed, down to row {row}.",
            first=min(xs),
            last=max(xs),
            row=max(ys),
        )
        return [*said, self.live.scene.summary if self.view.quest else "", where]

    def around(self) -> list[str]:
        (x, y), said = self.cursor, self.status()[-1:]
        for way, title in WAYS.items():
            step = DIRECTIONS[way]
            line = ((x + n * step.dx, y + n * step.dy) for n in range(1, _REACH + 1))
            names = [self._name(*cell) for cell in line if min(cell) >= 0 and max(cell) < SIDE]
            said.append(labelled(title, joined(names, ", ")))
        return said

    def board(self) -> list[str]:
        return rows_of([self._name(x, y) for x in range(SIDE)] for y in range(SIDE))

    def _changed(self, before: Scene) -> list[Cell]:
        now = set(self.live.scene.pieces) - set(before.pieces)
        return [(piece.x, piece.y) for piece in now]

    def _name(self, x: int, y: int) -> str:
        token = self.live.scene.board[y].split()[x]
        return joined([*(_NAMES[mark] for mark in token.rstrip(ICE)), _ICE[token.count(ICE)]])


SPEECH = GemsSpeech
