"""A pasted chat: a progress bar while its runs are verified, and then what was in it."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from components.plurals import counted
from game.codes.share_codes import seed_code
from game.friends.chats import Reading, read_chat, scan
from game.start import Start
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.friends.screen import FriendsScreen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.panels import meter

_A_PAGE, _ROW = 5, 58


def _reading(text: str) -> Generator[float, None, Reading]:
    thread = ThreadPoolExecutor(1)
    scanning = thread.submit(scan, text)
    thread.shutdown(wait=False)
    while not wait([scanning], 0.01).done:
        yield 0
    return (yield from read_chat(scanning.result()))


class ChatScreen(Dialog):
    def __init__(self, app: Navigator, text: str) -> None:
        super().__init__(app)
        app.writer.wait()
        self.job, self.page, self.focus = Job(_reading(text)), 0, "See the standings"

    def tick(self) -> None:
        if not self.job.is_done:
            self.app.wake()
            self.job.work()
        elif not self.job.result and self.app.top is self:  # a notice has named the fault
            self.app.pop()

    def close(self) -> None:
        self.job.stop()

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        if not (reading := self.job.result):
            rect = self.draw_panel(ui, "Reading the chat", 520, 56)
            meter(canvas, rect.top(18), self.job.share)
            note = f"{self.job.share:.0%}. Closing this keeps what is verified so far."
            canvas.text(note, rect.x, rect.y + 40, SMALL, "muted")
            return
        notes: list[str | Start] = [*reading.problems, *reading.worlds]
        pages = -(-len(notes) // _A_PAGE)
        rect = self.draw_panel(ui, "The chat is read", 740, 104 + _ROW * min(_A_PAGE, len(notes)))
        canvas.text(_summary(reading), rect.x, rect.y + 8, BODY, width=rect.w)
        self.page %= max(1, pages)
        for index, each in enumerate(notes[self.page * _A_PAGE :][:_A_PAGE]):
            self._draw_note(ui, rect.below(36 + index * _ROW).top(_ROW - 6), each, index)
        foot = rect.foot(52).top(48)
        see = Button("See the standings", self._see, "icon-friends", primary=True)
        ui.button(foot._replace(w=250), see)
        if pages > 1:
            pager = Rect(foot.right - 190, foot.y + 5, 190, 38)
            ui.stepper("page", pager, f"{self.page + 1} of {pages}", self._turn)

    def _draw_note(self, ui: Controls, rect: Rect, note: str | Start, index: int) -> None:
        canvas, inner = ui.canvas, rect.inset(14, 7)
        canvas.box(rect, "night", 10)
        if isinstance(note, str):
            lines = canvas.wrap(note, SMALL, inner.w)
            for row, line in zip(inner.rows(2, 0), (lines[0], " ".join(lines[1:])), strict=True):
                y = row.cy if len(lines) > 1 else inner.cy
                canvas.text(line, row.x, y, SMALL, "rose", width=row.w)
        else:
            words = f"{note.game.title}, with no run: {seed_code(note) or 'a board from a file'}"
            canvas.text(words, inner.x, inner.cy, BODY, width=inner.w - 130)
            play = Button("Play", partial(self.app.present, note), "icon-play")
            ui.button(Rect(inner.right - 110, inner.y, 116, 35), play, f"world {index}")

    def _see(self) -> None:
        self.app.pop()
        if not isinstance(self.app.top, FriendsScreen):
            self.app.push(FriendsScreen(self.app))

    def _turn(self, by: int) -> None:
        self.page += by


def _summary(reading: Reading) -> str:
    parts = (
        f"{counted(reading.new_runs, 'new run')} verified",
        f"{counted(reading.known_codes, 'code')} known already" * bool(reading.known_codes),
        f"{counted(len(reading.problems), 'code')} refused" * bool(reading.problems),
    )
    return ", ".join(filter(None, parts)) + "."
