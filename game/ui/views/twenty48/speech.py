"""2048, by ear."""

from components.scene import Scene
from components.twenty48 import Grew
from components.words import joined, listed, tr, tr_count
from game.playthrough import Result
from game.ui.playing.speech import CELL_NAMES, Speech, at, rows_of
from game.ui.views.twenty48.view import Twenty48View
from game.ui.widgets.names import WAYS
from systems.twenty48.lookahead import open_swipes


class Twenty48Speech(Speech):
    view: Twenty48View

    def keys(self) -> list[str]:
        return [tr("The arrows slide every tile, and equal tiles merge."), CELL_NAMES]

    def opening(self) -> list[str]:
        return self.board()

    def outcome(self, before: Scene, result: Result) -> list[str]:
        if self.view.autoplay.is_running:
            return super().outcome(before, result)
        grown = [str(event.value) for event in result.events if isinstance(event, Grew)]
        old = {piece.id for piece in before.pieces}
        return [
            tr("Made {tiles}.", tiles=listed(grown)) if grown else "",
            *(
                at(tr("New {tile}", tile=piece.sprite), (piece.x, piece.y))
                for piece in self.live.scene.pieces
                if piece.id not in old
            ),
            *super().outcome(before, result),
        ]

    def around(self) -> list[str]:
        rows = [[int(v.replace(".", "0")) for v in row.split()] for row in self.live.scene.board]
        free, swipes = sum(row.count(0) for row in rows), open_swipes(rows)
        shut = [name for way, name in WAYS.items() if way not in swipes]
        return [
            tr_count("{count} cell is free.", "{count} cells are free.", free),
            tr("Blocked: {ways}.", ways=joined(shut, ", ")) if shut else "",
            *self.board(),
        ]

    def board(self) -> list[str]:
        rows = (row.split() for row in self.live.scene.board)
        return rows_of([tr("empty") if cell == "." else cell for cell in row] for row in rows)


SPEECH = Twenty48Speech
