"""What all standings share on screen: a picture beside a table, and passing them on."""

from functools import partial
from typing import Protocol

from components.words import tr
from game.friends.messages import Placing, standings_message
from game.friends.tables import YOU
from game.ranking import race
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import TITLE
from game.ui.drawing.geometry import Rect
from game.ui.drawing.image_painter import paint_image
from game.ui.playing.exports import export_picture
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.runs.naming import with_name
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import panel, sky

_MOST_PICTURED = 30  # players


class Board(Protocol):
    """The standings of a cup, a season or a year."""

    title: str
    file_name: str
    pager: Pager

    def placings(self, you: str = race.YOU) -> list[Placing]: ...

    def draw(self, ui: Controls, rect: Rect, you: str = race.YOU) -> None: ...


def player_name(player: str, name: str, you: str = race.YOU) -> str:
    return you if player == YOU else name or race.NO_NAME


def lay_out(canvas: Canvas, rect: Rect, top: float = 128) -> tuple[Rect, Rect]:
    """Draw a board's panels, and return the room for its picture and for its table.

    When narrow, the picture is above the table and `top` high.
    """
    if canvas.narrow:
        return rect.top(top), rect.below(top + 6)
    picture = rect._replace(w=rect.w * 0.32)
    table = Rect(picture.right + 14, rect.y, rect.w - picture.w - 14, rect.h)
    panel(canvas, picture)
    panel(canvas, table)
    return picture.inset(14), table.inset(14, 10)


def offer_to_share(app: Navigator, board: Board) -> None:
    message = Button(
        tr("Copy a message"), partial(copy_standings, app, board), "icon-message", "copy"
    )
    picture = partial(with_name, app, partial(_save_picture, app, board))
    buttons = message, Button(tr("Save a picture"), picture, "icon-picture", "picture")
    app.push(ChoiceScreen(app, tr("Share the standings"), board.title, buttons))


def copy_standings(app: Navigator, board: Board) -> None:
    def copy(name: str) -> None:
        app.host.copy(standings_message(board.title, board.placings(name or tr("Me"))))
        app.notify(tr("Copied the standings."), "sprout")

    with_name(app, copy)


def _save_picture(app: Navigator, board: Board, name: str) -> None:
    height = max(620, 260 + 48 * min(_MOST_PICTURED, len(board.placings())))
    canvas = Canvas((1680, height * 3 // 2), 1.5, app.canvas.theme)
    sky(canvas)
    card = canvas.area.inset(28, 24)
    canvas.sprite("wordmark", Rect(card.right - 216, card.y, 216, 56))
    canvas.text(board.title, card.x + 4, card.y + 28, TITLE, width=card.w - 240)
    board.draw(Controls(canvas, app.keymap, lambda _: None), card.below(72), name or tr("Me"))
    export_picture(app, board.file_name, paint_image(canvas.finish(), canvas.pixels))
