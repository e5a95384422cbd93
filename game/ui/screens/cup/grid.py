"""A cup's standings: a podium, and a grid of players by rounds in which a cell opens its replay."""

from functools import partial

from components.words import joined, tr
from game.catalog import find_game
from game.cup.cups import ROUNDS, Cup
from game.cup.scoring import MOST, amount_text, measured
from game.friends import store
from game.friends.messages import Placing
from game.friends.runs import SharedRun
from game.friends.tables import YOU, CupTotal, cup_places
from game.playthrough import Playthrough
from game.ranking import race
from game.ranking.results import points_text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import BODY, KEY, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.cup.boards import lay_out, player_name
from game.ui.screens.cup.cards import cup_title
from game.ui.screens.cup.head_to_head import HeadToHeadScreen
from game.ui.screens.cup.podium import draw_podium
from game.ui.screens.frame.screen import Navigator
from game.ui.screens.runs.first_attempts import before_watching
from game.ui.screens.runs.replay import ReplayScreen
from game.ui.widgets.controls import Controls, Zone
from game.ui.widgets.pager import Pager
from game.ui.widgets.panels import focus_ring

_PITCH, _FINE = 48, SMALL.sized(12)
_REPEAT, _HELPED, _PRACTICE = "*", "\u2020", "\u2013"


class CupBoard:
    def __init__(self, app: Navigator, cup: Cup, totals: list[CupTotal]) -> None:
        self.app, self.cup, self.totals, self.pager = app, cup, totals, Pager()
        self.title, self.file_name = cup_title(cup), f"standings-{cup.seed}"
        self.own = next((total for total in totals if total.player == YOU), None)

    def placings(self, you: str = race.YOU) -> list[Placing]:
        return [
            Placing(place, player_name(t.player, t.name, you), t.points, _remark(t), t is self.own)
            for place, t in zip(cup_places(self.totals), self.totals, strict=True)
        ]

    def draw(self, ui: Controls, rect: Rect, you: str = race.YOU) -> None:
        canvas, placings = ui.canvas, self.placings(you)
        picture, table = lay_out(canvas, rect)
        draw_podium(canvas, picture, placings)
        head, note = 32 if canvas.narrow else 62, self._note()
        self._draw_head(canvas, table.top(head - 4))
        foot = table.foot(canvas.paragraph_height(note, _FINE, table.w))
        canvas.paragraph(note, foot, _FINE, "muted")
        room = table.below(head).top(table.h - head - foot.h)
        fit = int(room.h // _PITCH)
        fit = max(1, fit - (len(placings) > fit))
        shown = self.pager.cut(list(zip(self.totals, placings, strict=True)), fit)
        is_tight = canvas.compact or self.pager.is_needed
        pitch = _PITCH if is_tight else min(68, room.h // max(1, len(shown)))
        for index, (total, placing) in enumerate(shown):
            self._draw_row(ui, room.below(index * pitch).top(pitch - 4), total, placing)
        rest = room.below(len(shown) * pitch)
        self.pager.draw(ui, Rect(rest.right - 168, rest.y, 168, ui.row_height))
        if len(placings) <= bool(self.own) and rest.h > 80:
            words = tr(
                "Post your result in the group chat. Paste the chat here to add your friends."
            )
            if self.app.club:
                words = tr("Results from your club appear here as they are played.")
            canvas.paragraph(
                words, rest.inset(24, 0).below(rest.h / 2 - 32), BODY, "muted", "centre"
            )

    def _note(self) -> str:
        """The footnote, which explains the cells and each mark that is on show."""
        runs = [run for total in self.totals for run in total.rounds.values()]
        notes = {
            tr("Choose a cell to watch that round. Par is 100, and a full bar 150."): runs,
            tr("* A world seen before: 50 at most."): any(run.repeat for run in runs),
            tr("\u2020 Played with help."): any(run.assisted for run in runs),
            tr("\u2013 Practice, on another day: no place."): any(run.practice for run in runs),
        }
        return joined(note for note, applies in notes.items() if applies)

    def _draw_head(self, canvas: Canvas, rect: Rect) -> None:
        for round, cell in zip(self.cup.rounds, _cells(canvas, rect)[1], strict=True):
            art = cell if canvas.narrow else cell.top(cell.h - 18)
            canvas.sprite(f"art-{round.game}", art, corner=6)
            if not canvas.narrow:
                title = find_game(round.game).title
                canvas.text(title, cell.cx, cell.bottom - 7, KEY, "muted", "centre", width=cell.w)

    def _draw_row(self, ui: Controls, rect: Rect, total: CupTotal, placing: Placing) -> None:
        canvas, (who, cells), id = ui.canvas, _cells(ui.canvas, rect), f"player {total.player}"
        opens = partial(self._compare, total)
        hovered = ui.zone(Zone(id, who, opens, name=placing.name))
        canvas.box(who, "raised" if hovered else "night", 8, "amber" if placing.is_own else None)
        if ui.focus == id:
            focus_ring(canvas, who.inset(5), 2)
        canvas.text(str(placing.place or _PRACTICE), who.x + 13, who.cy, STRONG, "muted", "centre")
        x, points = who.x + 27, str(total.points)
        if canvas.compact:
            canvas.text(placing.name, x, who.y + 13, STRONG.sized(14), width=who.w - 30)
            canvas.text(points, x, who.y + 31, STRONG, "amber")
        else:
            canvas.text(placing.name, x + 4, who.cy, STRONG, width=who.w - 86)
            canvas.text(points, who.right - 10, who.cy, STRONG.sized(20), "amber", "right")
        for number, cell in enumerate(cells):
            if run := total.rounds.get(number):
                self._draw_cell(ui, cell, run, f"{id} round {number + 1}")  # English
            else:
                canvas.box(cell, None, 8, "line")

    def _draw_cell(self, ui: Controls, rect: Rect, run: SharedRun, id: str) -> None:
        canvas = ui.canvas
        name = joined(
            [tr("Watch round {number}", number=run.number + 1), points_text(run.points)], ": "
        )
        hovered = run.moves and ui.zone(Zone(id, rect, partial(self._watch, run), name=name))
        canvas.box(rect, "lifted" if hovered else "raised", 8)
        bar = rect.inset(6, 3).foot(4)
        canvas.box(bar, "night", 2)
        canvas.box(bar._replace(w=max(4, bar.w * run.points / MOST)), "gold", 2)
        if ui.focus == id:
            focus_ring(canvas, rect.inset(5), 2)
        words = self._result(run) if rect.w > 64 else ""
        points = f"{run.points}{_REPEAT * run.repeat}{_HELPED * run.assisted}"
        canvas.text(points, rect.cx, rect.cy - (9 if words else 2), STRONG, align="centre")
        canvas.text(words, rect.cx, rect.cy + 7, _FINE, "muted", "centre", width=rect.w - 2)

    def _result(self, run: SharedRun) -> str:
        """A run's result in words, or nothing until the player has played that round too."""
        if not (self.own and run.number in self.own.rounds):
            return ""
        if run.status != "won":
            return tr("lost") if run.status == "lost" else tr("given up")
        round = self.cup.rounds[run.number]
        return amount_text(round, measured(round, run))

    def _watch(self, shared: SharedRun) -> None:
        app = self.app
        if not (claim := store.claim_of_shared(shared)):
            return app.notify(tr("The moves of that run were not kept."), "ember")
        run = Playthrough(claim.start)
        run.history.log = list(claim.log)
        is_over = bool(self.own and shared.number in self.own.rounds)

        def watch() -> None:
            app.push(ReplayScreen(app, run, claim, shared.own))

        return watch() if is_over else before_watching(app, claim.start, watch, always=True)

    def _compare(self, total: CupTotal) -> None:
        self.app.push(HeadToHeadScreen(self.app, total.player, total.name, total))


def _cells(canvas: Canvas, row: Rect) -> tuple[Rect, list[Rect]]:
    """The room in a row for its player, and for each round."""
    who, gap = row._replace(w=row.w * 0.28), 3 if canvas.narrow else 6
    return who, Rect(who.right + gap, row.y, row.w - who.w - gap, row.h).columns(ROUNDS, gap)


def _remark(total: CupTotal) -> str:
    rounds = joined((str(run.points) for _, run in sorted(total.rounds.items())), " + ")
    return joined([rounds, tr("practice") if total.is_practice else ""], " \u00b7 ")
