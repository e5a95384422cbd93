"""The standings of a season, under its podium, and of a year, beside the wall of champions."""

import datetime
from collections.abc import Mapping
from functools import partial

from components.words import listed, month_text, tr, tr_count
from game.friends.messages import Placing
from game.friends.seasons import BEST_OF, SeasonTotal
from game.friends.tables import YOU, places
from game.ranking import race
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import LABEL, NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.cup.boards import lay_out, player_name
from game.ui.screens.cup.head_to_head import HeadToHeadScreen
from game.ui.screens.cup.podium import draw_podium
from game.ui.screens.frame.screen import Navigator
from game.ui.widgets.controls import Controls
from game.ui.widgets.table import Heading, Line, Table

_HEADINGS = (
    *(Heading("#", 0.5), Heading(tr("Name"), 2.2, "text")),
    *(Heading(tr("Points"), 1.2, "amber"), Heading(tr("Cups"), 0.9)),
)
_PLAQUES, _FINE = 12, SMALL.sized(12)


def month_title(month: str) -> str:
    """Such as "January 2027", for "2027-01"."""
    return month_text(datetime.date.fromisoformat(f"{month}-01"))


class SeasonBoard:
    note = tr("Each player's best {count} daily cups of the month count.", count=BEST_OF)

    def __init__(self, app: Navigator, title: str, key: str, totals: list[SeasonTotal]) -> None:
        self.app, self.totals, self.table = app, totals, Table()
        self.title, self.file_name, self.pager = title, f"standings-{key}", self.table.pager

    def placings(self, you: str = race.YOU) -> list[Placing]:
        return [
            Placing(place, player_name(t.player, t.name, you), t.points, _cups(t), t.player == YOU)
            for place, t in zip(places(t.points for t in self.totals), self.totals, strict=True)
        ]

    def draw(self, ui: Controls, rect: Rect, you: str = race.YOU) -> None:
        canvas = ui.canvas
        picture, table = lay_out(canvas, rect, 106)
        self.draw_picture(canvas, picture, you)
        rows = list(zip(self.placings(you), self.totals, strict=True))
        empty = tr("Nobody has finished a daily cup on its day yet.")
        foot = self.table.draw(ui, table, _HEADINGS, rows, self._line, empty)
        canvas.paragraph(self.note, foot.inset(4, 6), _FINE, "muted")

    def draw_picture(self, canvas: Canvas, rect: Rect, you: str) -> None:
        draw_podium(canvas, rect, self.placings(you))

    def _line(self, row: tuple[Placing, SeasonTotal]) -> Line:
        placing, total = row
        cells = str(placing.place), placing.name, f"{total.points:,}", str(total.cups)
        compare = partial(HeadToHeadScreen, self.app, total.player, total.name)
        return Line(cells, lambda: self.app.push(compare()), placing.is_own)


class YearBoard(SeasonBoard):
    note = tr("The year adds up its seasons.")

    def __init__(
        self,
        app: Navigator,
        year: int,
        totals: list[SeasonTotal],
        champions: Mapping[str, list[SeasonTotal]],
    ) -> None:
        """Show a year's table, with the latest twelve `champions` up to its end."""
        super().__init__(app, tr("The year {year}", year=str(year)), str(year), totals)
        self.wall = [each for each in champions.items() if int(each[0][:4]) <= year][-_PLAQUES:]

    def draw_picture(self, canvas: Canvas, rect: Rect, you: str) -> None:
        if not canvas.narrow:
            canvas.text(tr("Champions"), rect.cx, rect.y + 10, LABEL, "muted", "centre")
            rect = rect.below(28)
        if not self.wall:
            canvas.sprite("trophy", Rect.around(rect.cx, rect.cy - 26, 56), alpha=0.6)
            words = tr("The first champion is crowned when the month ends.")
            canvas.paragraph(words, rect.below(rect.h / 2 + 10), SMALL, "muted", "centre")
            return
        across = 4 if canvas.narrow else 1 + (len(self.wall) > 5)
        down = -(-len(self.wall) // across)
        rows = rect.top(min(rect.h, down * 66)).rows(down, 5)
        plaques = (cell for row in rows for cell in row.columns(across, 5))
        for (month, winners), plaque in zip(reversed(self.wall), plaques, strict=False):
            names = listed(player_name(each.player, each.name, you) for each in winners)
            _draw_plaque(canvas, plaque, month, names)


def _draw_plaque(canvas: Canvas, rect: Rect, month: str, names: str) -> None:
    canvas.box(rect, "night", 8, "#C8923C", border_width=2)
    is_roomy = rect.w > 150
    if is_roomy:
        canvas.sprite("trophy", Rect.around(rect.x + 24, rect.cy, 32))
        rect = Rect(rect.x + 40, rect.y, rect.w - 44, rect.h)
    when = month_title(month) if rect.w > 96 else month
    style = NAME if rect.h > 44 else STRONG.sized(14)
    canvas.text(names, rect.cx, rect.cy - rect.h / 6, style, "amber", "centre", width=rect.w - 6)
    canvas.text(when, rect.cx, rect.cy + rect.h / 5, _FINE, "muted", "centre", width=rect.w - 4)


def _cups(total: SeasonTotal) -> str:
    return tr_count("{count} cup", "{count} cups", total.cups)
