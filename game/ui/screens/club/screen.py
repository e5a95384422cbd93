"""The club's dialog: what has been sent, a link for another device, and leaving."""

from functools import partial

import segno
from PIL import Image, ImageOps

from components.words import joined, tr, tr_as, tr_count
from game.club.client import inbox, ledger, outbox
from game.club.client.joining import device_link, leave
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.screens.club.asking import AskingDialog
from game.ui.screens.club.following import Following
from game.ui.screens.frame.choice import ChoiceScreen
from game.ui.screens.frame.dialog import Dialog, draw_button_grid, text_width
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls

_WIDTH, _QR_SIDE = 620, 240


def open_club(app: Navigator) -> None:
    if isinstance(app.club, Following) and app.club.address:
        return app.push(ClubScreen(app, app.club))
    words = tr(
        "In a club, results travel by themselves, and friends can play in a browser. One of you "
        "runs `seedcade serve`, and the others paste its invitation here."
    )
    paste = Button(tr("Paste it"), partial(app.send, "paste"), "icon-message", primary=True)
    app.push(ChoiceScreen(app, tr("Join a club"), words, [paste]))


class ClubScreen(AskingDialog):
    def __init__(self, app: Navigator, following: Following) -> None:
        super().__init__(app)
        self.following, self.focus = following, tr("Add a device")
        self.membership = following.syncer.membership
        app.writer.wait()
        self.words, self.refusals = self._state(), ledger.refusals()[:2]

    def draw(self, ui: Controls) -> None:
        canvas, width = ui.canvas, text_width(ui.canvas, _WIDTH)
        faults = [tr("Refused: {reason}", reason=each) for each in self.refusals]
        trouble = self.fault or self.following.syncer.fault or joined(faults)
        above = canvas.paragraph_height(self.words, BODY, width) + 14
        below = canvas.paragraph_height(trouble, SMALL, width) + 14 if trouble else 0
        rect = self.draw_panel(ui, self.membership.club, _WIDTH, above + below + 52)
        canvas.paragraph(self.words, rect)
        canvas.paragraph(trouble, rect.below(above), SMALL, "ember")
        add = partial(self.ask, partial(device_link, self.membership), self._show_link)
        buttons = [Button(tr("Add a device"), add, "icon-plus", primary=True)]
        if not self.membership.is_hosted:
            buttons.append(Button(tr_as("a club", "Leave"), self._ask_to_leave, "icon-power"))
        draw_button_grid(ui, rect.foot(50), buttons, 2)

    def _state(self) -> str:
        name, address = self.membership.name, self.membership.address
        parts = [tr("You are {name} in this club, at {address}.", name=name, address=address)]
        if unsent := sum(1 for _ in outbox.waiting(self.membership.since)):
            parts.append(
                tr_count(
                    "{count} result waits to be sent.", "{count} results wait to be sent.", unsent
                )
            )
        else:
            parts.append(tr("All of your results have been sent."))
        if unverified := inbox.count_unverified():
            parts.append(
                tr_count(
                    "{count} run is being verified.", "{count} runs are being verified.", unverified
                )
            )
        return joined(parts)

    def _show_link(self, link: str) -> None:
        self.app.push(DeviceLinkScreen(self.app, link))

    def _ask_to_leave(self) -> None:
        words = tr(
            "This computer stops sending and getting results. The club keeps your name and your "
            "results, and to come back you need a link from another device or the organiser."
        )
        deed = tr_as("a club", "Leave"), partial(self.ask, self._leave, self._has_left)
        self.app.push(NoticeScreen(self.app, tr("Leave the club?"), words, deed))

    def _leave(self) -> None:
        self.following.stop()
        leave(self.membership)
        self.app.club = None

    def _has_left(self, _: None) -> None:
        self.app.pop()
        self.app.notify(tr("You have left {club}.", club=self.membership.club))


class DeviceLinkScreen(Dialog):
    def __init__(self, app: Navigator, link: str) -> None:
        super().__init__(app)
        self.link, self.focus = link, "copy"
        self._code = segno.make(link)

    def draw(self, ui: Controls) -> None:
        canvas = ui.canvas
        words = tr(
            "Scan this with your phone, or open the link in a browser or another Seedcade. It "
            "works once, within an hour, and whoever uses it plays as you."
        )
        above = canvas.paragraph_height(words, BODY, text_width(canvas, 480)) + 12
        rect = self.draw_panel(ui, tr("Add a device"), 480, above + _QR_SIDE + 64)
        canvas.paragraph(words, rect)
        modules = len(self._code.matrix) + 8
        pixels = max(1, int(_QR_SIDE * canvas.scale / modules))
        side = modules * pixels / canvas.scale
        square = Rect.around(rect.cx, rect.y + above + _QR_SIDE / 2, side)
        canvas.image("qr code", (self.link, pixels), partial(self._picture, pixels), square)
        copy = Button(tr("Copy the link"), self._copy, "icon-copy", primary=True)
        ui.button(rect.foot(50).top(46), copy, "copy")

    def _picture(self, pixels: int) -> Image.Image:
        rows = self._code.matrix
        data = bytes(255 * (not dark) for row in rows for dark in row)
        image = ImageOps.expand(Image.frombytes("L", (len(rows), len(rows)), data), 4, 255)
        return ImageOps.scale(image, pixels, Image.Resampling.NEAREST).convert("RGBA")

    def _copy(self) -> None:
        self.app.host.copy(self.link)
        self.app.notify(tr("Copied the link. Keep it to yourself."), "sprout")
