"""A lesson on screen: the game's own view, under a bar that asks for one move at a time."""

from functools import partial

from components.words import tr
from game.catalog import Game
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.view import view_of
from game.ui.screens.frame.help import HelpScreen
from game.ui.screens.frame.screen import Navigator, Screen
from game.ui.screens.lessons.game import LessonGame
from game.ui.screens.lessons.lesson import Lesson
from game.ui.screens.lessons.marks import draw_pointers, draw_sentence
from game.ui.widgets.controls import THUMB, Action, Button, Controls, above_hints
from game.ui.widgets.panels import TOP_BAR
from game.ui.widgets.text_field import TextField

_NOT_IN_A_LESSON = ("undo", "redo", "hint", "watch", "overlay", "restart", "new", "export")
_IDLE_ICONS = ("icon-undo", "icon-settings", "icon-pause")
_SETTLING = 0.6  # seconds in which a key that was meant for the game does not end the lesson


class LessonScreen(Screen):
    def __init__(
        self, app: Navigator, game: Game, lesson: Lesson, then: Action, choose: Action | None = None
    ) -> None:
        """Begin a lesson. `then` is called once it has been finished or skipped, and closed.

        `choose` opens the game's modes, and is offered at the end in place of `then`.
        """
        super().__init__(app)
        self.live, self._then, self._choose = LessonGame(app, game, lesson), then, choose

    @property
    def field(self) -> TextField | None:
        return None if self.live.is_done else view_of(self.live).field

    def draw(self, ui: Controls) -> None:
        canvas, live, view = ui.canvas, self.live, view_of(self.live)
        inner = ui.for_a_view(lambda b: b.command in _NOT_IN_A_LESSON or b.icon in _IDLE_ICONS)
        view.draw(inner, above_hints(canvas))
        if not live.is_done:
            ui.zones += [zone for zone in inner.zones if zone.rect.cy > TOP_BAR]
        draw_pointers(ui, live)
        row = canvas.area.top(TOP_BAR - 4).inset(8 if canvas.narrow else 24, 2)
        width = 56 if canvas.narrow else 140
        on = Rect(row.right - width, row.cy - THUMB / 2 - 1, width, THUMB)
        rules = on._replace(x=on.x - THUMB - 6, w=THUMB)
        if live.is_done:
            rules = rules._replace(x=row.right - THUMB)
        draw_sentence(ui, live, row._replace(w=rules.x - 8 - row.x))
        ui.icon_button(rules, Button(tr("Rules"), self._show_rules, "icon-help"))
        if live.is_done:
            self._draw_end(ui)
        else:
            ui.button(on, Button(tr("Skip"), self._go_on, command="back"))
        ui.hint_bar(() if live.is_done else view.key_hints, (("help", tr("Rules")),))

    def _draw_end(self, ui: Controls) -> None:
        """Dim the finished board, so that nobody tries to play on."""
        board = above_hints(ui.canvas).below(TOP_BAR)
        if not self.live.animator.busy:
            ui.canvas.fill(board, "ink", 0.55)
        play = Button(tr("Play"), self._go_on, "icon-play", "act", primary=True)
        ui.button(Rect.around(board.cx, board.cy, 250, 56), play)
        if self._choose:
            modes = Button(
                tr("Choose a mode"), partial(self._go_on, self._choose), "icon-more", "new"
            )
            ui.button(Rect.around(board.cx, board.cy + 66, 250, 48), modes)

    def tick(self) -> None:
        self.live.tick()

    def key(self, key: Key) -> None:
        live = self.live
        is_settled = self.app.clock() >= live.asked_at + _SETTLING
        if key.command == "back" or (key.command == "act" and live.is_done and is_settled):
            self._go_on()
        elif key.command == "new" and live.is_done and self._choose:
            self._go_on(self._choose)
        elif key.command == "help":
            self._show_rules()
        elif key.command == "leave":
            self.app.pop()
        elif key.command not in _NOT_IN_A_LESSON and not live.is_done:
            view_of(live).key(key)

    def pointer(self, pointer: Pointer) -> None:
        live = self.live
        if live.step.until and not view_of(live).is_finger(pointer):
            if pointer.kind == "press" and live.wanted:  # no click on a cell could turn early
                live.play(live.wanted[0])
        elif not live.is_done or pointer.kind == "release":
            view_of(live).pointer(pointer)

    def set_on_top(self, on_top: bool) -> None:
        self.live.set_paused(not on_top)

    def _show_rules(self) -> None:
        live = self.live
        self.app.push(HelpScreen(self.app, live.run.game, view_of(live).help_subject))

    def _go_on(self, instead: Action | None = None) -> None:
        self.app.pop()
        (instead or self._then)()
