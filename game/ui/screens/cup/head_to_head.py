"""One player's record against each of the others."""

from components.words import tr
from game.friends import store
from game.friends.tables import YOU, CupTotal, HeadToHead, head_to_head, world_tables
from game.ui.drawing.fonts import SMALL
from game.ui.input.events import Pointer
from game.ui.screens.cup.boards import player_name
from game.ui.screens.frame.dialog import Dialog
from game.ui.screens.frame.notice import NoticeScreen
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.table import FOOT, Heading, Line, Table

_LONGEST = 12  # characters of a name, so that its count is never cut off


class HeadToHeadScreen(Dialog):
    def __init__(self, app: Navigator, player: str, name: str, cup: CupTotal | None = None) -> None:
        """Show a player's record. Given their `cup` total, offer to remove its pasted runs."""
        super().__init__(app)
        self.player, self.name, self.table = player, player_name(player, name), Table()
        self.removable = store.pasted_among(cup.rounds.values()) if cup else []
        self.records = head_to_head(world_tables(store.all_runs(app.settings.own_names)), player)

    def draw(self, ui: Controls) -> None:
        is_own = self.player == YOU
        title = tr("You, head to head") if is_own else tr("{name}, head to head", name=self.name)
        rows = max(2, min(7, len(self.records)))
        rect = self.draw_panel(ui, title, 640, 24 + FOOT + (ui.row_height + 3) * (rows + 1))
        note = tr("Over the rounds and worlds that both have played.")
        ui.canvas.text(note, rect.x, rect.y + 4, SMALL, "muted", width=rect.w)
        headings = (
            Heading(self.name, 2, "amber"),
            Heading(tr("Drawn")),
            Heading(tr("Against"), 2, "text"),
        )
        empty = tr("Nobody else has played the same rounds or worlds.")
        foot = self.table.draw(ui, rect.below(20), headings, self.records, self.line, empty)
        if self.removable:
            remove = Button(tr("Remove this cup"), self._ask, "icon-bin")
            ui.button(foot._replace(w=min(foot.w, 210)), remove)

    def pointer(self, pointer: Pointer) -> None:
        self.table.pager.pointer(pointer)

    def line(self, record: HeadToHead) -> Line:
        """A record, in which each count of wins stands with the name of whoever won them."""
        won, lost = (
            _wins(self.player, self.name, record.won),
            _wins(record.player, record.name, record.lost),
        )
        return Line((won, str(record.drawn), lost), is_marked=record.player == YOU)

    def _ask(self) -> None:
        def remove() -> None:
            for run in self.removable:
                store.remove(run.id)
            self.app.pop()

        text = tr(
            "This result leaves the cup and its season. Pasting the chat will not bring it back."
        )
        self.app.push(NoticeScreen(self.app, tr("Remove this cup?"), text, (tr("Remove"), remove)))


def _wins(player: str, name: str, count: int) -> str:
    if player == YOU:
        return tr("You won {count}", count=count)
    name = player_name(player, name)
    short = name if len(name) <= _LONGEST else f"{name[: _LONGEST - 1]}\u2026"
    return tr("{name} won {count}", name=short, count=count)
