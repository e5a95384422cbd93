"""F1: a game's topics with their pictures, a page at a time."""

from components.words import tr
from game.catalog import Game
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key
from game.ui.screens.frame.dialog import Dialog, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import THUMB, Controls
from game.ui.widgets.pager import Pager
from game.ui.widgets.topics import Topic, topics_of

_PICTURE, _GAP, _PAGER = 48, 16, 52


class HelpScreen(Dialog):
    def __init__(self, app: Navigator, game: Game | None, subject: str = "") -> None:
        """Show the help of `game`, or of the arcade, or the topics in the file named `subject`."""
        super().__init__(app)
        self.title = tr("Welcome to Seedcade")
        self.title = tr("How to play {game}", game=game.title) if game else self.title
        self.topics = list(topics_of(subject or (game.package if game else "arcade")).values())
        self.pager, self.focus = Pager(), "page"

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        across = 1 if canvas.narrow else 2
        column = (text_width(canvas, 980) + 24) / across - 24
        heights = [_height(canvas, topic, column) for topic in self.topics]
        columns = _fill_columns(heights, canvas.area.h - 140 - _PAGER, across)
        shown = self.pager.cut(columns, across)
        self.focus = self.focus if self.pager.is_needed else "icon-close"
        tallest = max(sum(heights[index] for index in indices) for indices in columns)
        rect = self.draw_panel(ui, self.title, 980, tallest + _PAGER * self.pager.is_needed)
        for room, indices in zip(rect.columns(across, 24), shown, strict=False):
            for index in indices:
                _draw_topic(canvas, room, self.topics[index])
                room = room.below(heights[index])
        self.pager.draw(ui, Rect.around(rect.cx, rect.bottom - 22, 220, THUMB))

    def key(self, key: Key) -> None:
        super().key(key._replace(command="back") if key.command == "help" else key)


def _height(canvas: Canvas, topic: Topic, width: float) -> float:
    text = canvas.paragraph_height(topic.text, SMALL, width - _PICTURE - _GAP)
    return max(_PICTURE, 24 + text) + _GAP


def _fill_columns(heights: list[float], room: float, across: int) -> list[list[int]]:
    """Share topics of these heights among columns, evenly if they fit on one page."""
    room = min(room, sum(heights) / across + max(heights, default=0) / 2 + 1)
    columns: list[list[int]] = [[]]
    for index, height in enumerate(heights):
        if columns[-1] and sum(heights[i] for i in columns[-1]) + height > room:
            columns.append([])
        columns[-1].append(index)
    return columns


def _draw_topic(canvas: Canvas, rect: Rect, topic: Topic) -> None:
    canvas.sprite(topic.sprite, Rect(rect.x, rect.y, _PICTURE, _PICTURE))
    words = Rect(rect.x + _PICTURE + _GAP, rect.y, rect.w - _PICTURE - _GAP, rect.h)
    canvas.text(topic.title, words.x, words.y + 10, NAME, width=words.w)
    canvas.paragraph(topic.text, words.below(24), SMALL, "muted")
