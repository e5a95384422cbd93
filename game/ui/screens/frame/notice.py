from collections.abc import Callable

from components.words import tr
from game.ui.drawing.fonts import BODY
from game.ui.screens.frame.dialog import Dialog, draw_button_grid, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls

_WIDTH = 620


class NoticeScreen(Dialog):
    """A message to read. With a `deed`, it asks whether to do it, and starts on Cancel."""

    def __init__(
        self,
        app: Navigator,
        title: str,
        text: str,
        deed: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.deed = title, text, deed
        self.focus = tr("Cancel") if deed else tr("Close")

    def draw(self, ui: Controls) -> None:
        height = ui.canvas.paragraph_height(self.text, BODY, text_width(ui.canvas, _WIDTH))
        rect = self.draw_panel(ui, self.title, _WIDTH, height + 72)
        ui.canvas.paragraph(self.text, rect)
        buttons = [
            Button(tr("Cancel") if self.deed else tr("Close"), self.app.pop, "icon-close", "back")
        ]
        if self.deed:
            buttons.append(Button(self.deed[0], self._do, "icon-check"))
        draw_button_grid(ui, rect.foot(50), buttons, 2)

    def _do(self) -> None:
        self.app.pop()
        if self.deed:
            self.deed[1]()
