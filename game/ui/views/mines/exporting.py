"""Boards for other programs."""

from game.ui.playing.exports import export
from game.ui.playing.live_game import LiveGame
from levels.mines.mbf import write_mbf
from levels.mines.tatham import write_id
from systems.mines.cells import layout_of


def export_board(live: LiveGame) -> None:
    app = live.app
    if live.scene.detail.sight.is_unlaid:
        return app.notify("There is no board to export until the first cell is open.", "ember")
    layout = layout_of(live.run.world)
    name, id = live.code or f"mines-{layout.width}x{layout.height}", write_id(layout)
    app.host.copy(id)
    export(app, f"{name}.txt", f"{id}\n".encode())
    path = export(app, f"{name}.mbf", write_mbf(layout))
    app.notify(f"Copied the Tatham ID, and saved it beside the MBF file {path}", "sprout")
