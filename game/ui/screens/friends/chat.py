"""A pasted chat: a progress bar while its runs are verified, and then what was in it."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial

from components.words import from_stored, joined, tr, tr_count
from game.codes.share_codes import seed_code
from game.friends.chats import Reading, read_chat, scan
from game.friends.restoring import restore_own_cups
from game.start import Start
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.screens.frame.dialog import Dialog, text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.frame.working import Job
from game.ui.screens.friends.screen import FriendsScreen
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import meter

_A_PAGE, _ROW = 5, 70


def _reading(text: str, on_latest: Callable[[], object]) -> Generator[float, None, Reading]:
    thread = ThreadPoolExecutor(1)
    scanning = thread.submit(scan, text)
    thread.shutdown(wait=False)
    while not wait([scanning], 0.01).done:
        yield 0
    return (yield from read_chat(scanning.result(), on_latest))


class ChatScreen(Dialog):
    def __init__(self, app: Navigator, text: str) -> None:
        super().__init__(app)
        app.writer.wait()
        self.job = Job(_reading(text, self._look_early))
        self.pager, self.focus = Pager(), tr("See the standings")
        self.has_latest, self.restored = False, 0

    def tick(self) -> None:
        if not self.job.is_done:
            self.app.wake()
            self.job.work()
            if self.job.is_done:
                self.restored = restore_own_cups(self.app.settings.own_names)
        elif not self.job.result and self.app.top is self:  # a notice has named the fault
            self.app.pop()

    def close(self) -> None:
        self.job.stop()
        if not self.job.is_done:
            self.app.writer.submit(partial(restore_own_cups, self.app.settings.own_names))
            self.app.notify(tr("What was verified is kept. Paste the chat again for the rest."))

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        if not (reading := self.job.result):
            return self._draw_progress(ui)
        notes: list[str | Start] = [*reading.problems, *reading.worlds]
        words, room = self._summary(reading), text_width(canvas, 740)
        head = canvas.paragraph_height(words, BODY, room) + 14
        height = head + 60 + _ROW * min(_A_PAGE, len(notes))
        rect = self.draw_panel(ui, tr("The chat is read"), 740, height)
        canvas.paragraph(words, rect)
        for index, each in enumerate(self.pager.cut(notes, _A_PAGE)):
            self._draw_note(ui, rect.below(head + index * _ROW).top(_ROW - 6), each, index)
        foot = rect.foot(52).top(48)
        see = Button(tr("See the standings"), self._see, "icon-friends", primary=True)
        ui.button(foot._replace(w=min(250, foot.w - 176 * self.pager.is_needed)), see)
        self.pager.draw(ui, Rect(foot.right - 168, foot.y + 2, 168, 44))

    def _draw_progress(self, ui: Controls) -> None:
        rect = self.draw_panel(ui, tr("Reading the chat"), 520, 70 + 56 * self.has_latest)
        meter(ui.canvas, rect.top(18), self.job.share)
        percent = int(100 * self.job.share)
        note = tr("{percent}%. Closing this keeps what is verified so far.", percent=percent)
        ui.canvas.paragraph(note, rect.below(28), SMALL, "muted")
        if self.has_latest:
            see = Button(tr("See the standings"), self._look_early, "icon-friends", primary=True)
            ui.button(rect.foot(52).top(48), see)

    def _summary(self, reading: Reading) -> str:
        new, known, refused = reading.new_runs, reading.known_codes, len(reading.problems)
        parts = [tr_count("{count} new run is verified.", "{count} new runs are verified.", new)]
        if known:
            parts.append(tr_count("{count} code was known.", "{count} codes were known.", known))
        if refused:
            parts.append(
                tr_count("{count} code is refused.", "{count} codes are refused.", refused)
            )
        if count := self.restored:
            parts.append(
                tr_count(
                    "{count} cup of yours is restored.",
                    "{count} cups of yours are restored.",
                    count,
                )
            )
        return joined(parts)

    def _look_early(self) -> None:
        """Show the standings over this screen, which goes on reading beneath them."""
        self.has_latest = True
        if self.app.top is self:
            self.app.push(FriendsScreen(self.app, self.job))

    def _draw_note(self, ui: Controls, rect: Rect, note: str | Start, index: int) -> None:
        canvas, inner = ui.canvas, rect.inset(14, 7)
        canvas.box(rect, "night", 10)
        if isinstance(note, str):
            style = SMALL.sized(12) if canvas.narrow else SMALL
            lines = canvas.wrap(from_stored(note), style, inner.w)
            lines = (*lines[:2], " ".join(lines[2:]))[: len(lines)]
            for row, line in enumerate(lines):
                y = inner.cy + 17 * (row - (len(lines) - 1) / 2)
                canvas.text(line, inner.x, y, style, "rose", width=inner.w)
        else:
            code = seed_code(note) or tr("A board from a file")
            words = tr("{game}, with no run: {code}", game=note.game.title, code=code)
            canvas.text(words, inner.x, inner.cy, BODY, width=inner.w - 130)
            play = Button(tr("Play"), partial(self.app.present, note), "icon-play")
            ui.button(Rect(inner.right - 100, rect.cy - 22, 108, 44), play, f"world {index}")

    def _see(self) -> None:
        self.app.pop()
        if not isinstance(self.app.top, FriendsScreen):
            self.app.push(FriendsScreen(self.app))
