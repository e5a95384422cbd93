"""Draws a run's figures, on the end screen and on a picture to post."""

from collections.abc import Sequence

from components.words import joined, tr
from game.names import plain_name
from game.ranking.race import Finish
from game.ranking.results import assistance
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, CODE, FIGURE, LABEL, SMALL, TITLE
from game.ui.drawing.geometry import Rect
from game.ui.drawing.image_painter import paint_image
from game.ui.playing.exports import export_picture
from game.ui.playing.live_game import LiveGame
from game.ui.playing.occasion import draw_occasion
from game.ui.playing.race_result import draw_routes, draw_table, table_height
from game.ui.playing.view import view_of
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Controls
from game.ui.widgets.panels import figure, panel, sky

FIGURES_HEIGHT = 84
_PIXELS, _SCALE = (1920, 1080), 1.5


def figures_height(canvas: Canvas, live: LiveGame) -> float:
    return 16 + 52 * -(-len(view_of(live).results()) // 3) if canvas.narrow else FIGURES_HEIGHT


def draw_figures(canvas: Canvas, rect: Rect, live: LiveGame) -> None:
    canvas.box(rect, "night", 12)
    results = view_of(live).results()
    across = min(3, len(results)) if canvas.narrow else len(results)
    inner = rect.inset(12, 12) if canvas.narrow else rect.inset(20, 16)
    style, rows = FIGURE.sized(22) if canvas.narrow else FIGURE, -(-len(results) // across)
    cells = (cell for row in inner.rows(rows, 8) for cell in row.columns(across, 8))
    for index, (cell, (label, value)) in enumerate(zip(cells, results, strict=False)):
        figure(canvas, cell, label, value, style, "text" if index else "amber")


def save_result_card(app: Navigator, live: LiveGame, title: str, race: Sequence[Finish]) -> None:
    """Export a picture of the run's result. `race` has the player's finish first."""
    canvas, run = Canvas(_PIXELS, _SCALE, app.canvas.theme), live.run
    sky(canvas)
    panel(canvas, canvas.area.inset(32, 28))
    card = canvas.area.inset(60, 48)
    canvas.sprite("wordmark", Rect(card.right - 236, card.y - 4, 236, 61.5))
    who = joined((run.game.title, plain_name(app.settings.name)), " \u00b7 ")
    canvas.text(who, card.x, card.y + 8, LABEL, "muted", width=card.w - 260)
    canvas.text(title, card.x, card.y + 42, TITLE.sized(40), width=card.w - 260)
    canvas.text(run.cause, card.x, card.y + 84, BODY, width=card.w)
    _draw_foot(canvas, card.foot(36), live)
    _draw_body(app, canvas, card.below(108).top(card.h - 108 - 48), live, race)
    export_picture(app, f"{run.game.name}-{run.start.seed}", paint_image(canvas.finish(), _PIXELS))


def _draw_body(
    app: Navigator, canvas: Canvas, rect: Rect, live: LiveGame, race: Sequence[Finish]
) -> None:
    if len(race) > 1:
        top = rect.top(table_height(canvas, len(race)))
        draw_table(Controls(canvas, app.keymap, lambda _: None), top, race)
    else:
        draw_figures(canvas, top := rect.top(FIGURES_HEIGHT), live)
    rect = rect.below(top.h + 12)
    last = rect._replace(w=min(rect.h * 16 / 9, rect.w * 0.52))
    last = Rect.around(last.cx, last.cy, last.w, last.w * 9 / 16)
    shot = app.photograph(live.run, canvas.pixels_of(last)).convert("RGBA")
    canvas.image("last position", 0, lambda: shot, last)
    canvas.box(last.inset(-1), None, 4, "line", border_width=2)
    draw_routes(canvas, Rect(last.right + 12, rect.y, rect.w - last.w - 12, rect.h), race)


def _draw_foot(canvas: Canvas, rect: Rect, live: LiveGame) -> None:
    code = live.code or tr("A board from a file")
    left = rect.right - canvas.text(code, rect.right, rect.cy, CODE.sized(22), "amber", "right")
    canvas.sprite("seed", Rect.around(left - 22, rect.cy, 30))
    helped, room = assistance(live.run.undos, live.run.hints), rect._replace(w=left - 48 - rect.x)
    if live.occasion:
        draw_occasion(canvas, room, live.occasion._replace(words=helped))
    else:
        canvas.text(helped, rect.x, rect.cy, SMALL, "muted", width=room.w)
