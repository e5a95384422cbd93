"""Boards and replays for other programs."""

from components.faults import BadInput
from components.words import joined, tr
from game.replays.files import write_replay
from game.ui.playing.exports import export
from game.ui.playing.live_game import LiveGame
from game.ui.views.mines.helper import count_as_help
from levels.mines.mbf import write_mbf
from levels.mines.tatham import write_id
from systems.mines.cells import layout_of


def export_board(live: LiveGame) -> None:
    """Export the board's files, and a finished game's replays. Mid-game it counts as a hint."""
    app, run = live.app, live.run
    if live.scene.detail.sight.is_unlaid:
        return app.notify(tr("There is no board to export until the first cell is open."), "ember")
    layout, is_over = layout_of(run.world), run.status != "playing"
    name = live.code if run.start.board is None else f"mines-{layout.width}x{layout.height}"
    if not is_over:
        count_as_help(live)
    app.host.copy(id := write_id(layout))
    export(app, f"{name}.txt", f"{id}\n".encode())
    folder = export(app, f"{name}.mbf", write_mbf(layout)).parent
    if not is_over:
        words = tr(
            "That shows the mines, so this run is now assisted. Copied the Tatham ID, and saved "
            "it with an MBF file in {folder}",
            folder=folder,
        )
        return app.notify(words, "ember")
    try:
        for file in (f"{name}.rawvf", f"{name}.evf"):
            export(app, file, write_replay(run, file))
    except BadInput as error:
        return app.notify(
            joined([error.words, tr("The rest is in {folder}", folder=folder)]), "ember"
        )
    app.notify(
        tr("Saved EVF and RAWVF replays, and the board, in {folder}", folder=folder), "sprout"
    )
