"""The dialog for joining a club from a pasted invitation."""

from functools import partial

from components.words import joined, tr
from game.club.client.joining import WHAT_IS_SENT, join
from game.club.client.membership import Membership
from game.codes.pasted.invitations import Invitation
from game.names import LONGEST_NAME
from game.ui.drawing.fonts import BODY, SMALL
from game.ui.input.events import Key
from game.ui.screens.club.asking import AskingDialog
from game.ui.screens.club.following import Following
from game.ui.screens.frame.dialog import text_width
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.text_field import TextField

_WIDTH = 600


class JoinScreen(AskingDialog):
    def __init__(self, app: Navigator, invitation: Invitation) -> None:
        super().__init__(app)
        self.invitation = invitation
        self.name = TextField(self._join, LONGEST_NAME, app.settings.name)
        self.focus = "join" if invitation.is_for_a_device else "name"

    def draw(self, ui: Controls) -> None:
        canvas, asks_name = ui.canvas, not self.invitation.is_for_a_device
        words = joined([tr("The club is at {address}.", address=self.invitation.url), WHAT_IS_SENT])
        width = text_width(canvas, _WIDTH)
        above = canvas.paragraph_height(words, BODY, width) + 16
        fault = canvas.paragraph_height(self.fault, SMALL, width) + 12 if self.fault else 0
        title = tr("Join a club") if asks_name else tr("Add this device to your club")
        rect = self.draw_panel(ui, title, _WIDTH, above + 62 * asks_name + fault + 52)
        canvas.paragraph(words, rect)
        if asks_name:
            ui.field("name", rect.below(above).top(48), self.name, tr("Your name"))
        canvas.paragraph(self.fault, rect.below(above + 62 * asks_name), SMALL, "rose")
        label = tr("Asking the club") if self.is_waiting else tr("Join")
        button = Button(label, self._join, "icon-friends", "Enter", primary=True)
        ui.button(rect.foot(50).top(46), button, "join")

    def key(self, key: Key) -> None:
        if not self.is_waiting:  # or the club would have a member that the app does not follow
            super().key(key)

    def _join(self) -> None:
        if self.app.club and self.app.club.is_hosted:
            self.fault = tr("You are playing in a club already. Open this link in the browser.")
        else:
            self.ask(partial(join, self.invitation, self.name.text), self._welcome)

    def _welcome(self, membership: Membership) -> None:
        app = self.app
        if app.club:
            app.club.stop()
        app.club = Following(app, membership)
        app.pop()
        words = tr("You have joined {club} as {name}.", club=membership.club, name=membership.name)
        app.notify(words, "sprout")
