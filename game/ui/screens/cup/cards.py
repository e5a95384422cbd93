"""A cup's rounds as cards."""

from collections.abc import Sequence
from typing import NamedTuple

from components.words import date_text, from_stored, joined, listed, tr, tr_count
from game.catalog import find_game
from game.cup.cups import Cup
from game.cup.messages import squares
from game.cup.progress import Finished
from game.cup.rounds import Round
from game.dailies import until_tomorrow
from game.friends.runs import SharedRun
from game.ranking.race import NO_NAME
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, HEADING, LABEL, NAME, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import Action, Controls, Zone
from game.ui.widgets.panels import focus_ring, panel

_COLOURS = {"above": "#4FBF6A", "below": "#FFC83C", "lost": "#F0506C", "empty": "night"}
_FINE = SMALL.sized(12)
_TALL = 120  # the height from which a narrow card has room for a larger picture and words


def cup_title(cup: Cup) -> str:
    if not cup.date:
        return tr("Cup {seed}", seed=str(cup.seed))
    return joined([cup.character or tr("Daily cup"), date_text(cup.date)], ", ")


def next_cup_text() -> str:
    hours, minutes = divmod(int(until_tomorrow().total_seconds()) // 60, 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min", minutes=minutes + 1)


def who_has_played(runs: Sequence[SharedRun]) -> str:
    """Which friends have played a round, and the points to beat. `runs` has the best first."""
    if not runs:
        return ""
    best, *others = [run.name or NO_NAME for run in runs]
    to_beat = tr("To beat: {points}, by {name}.", points=runs[0].points, name=best)
    if len(others) > 3:
        return joined(
            [
                to_beat,
                tr_count("{count} more has played.", "{count} more have played.", len(others)),
            ]
        )
    return joined([to_beat, tr("Also played: {names}.", names=listed(others)) if others else ""])


class RoundCard(NamedTuple):
    number: int
    round: Round
    played: Finished | None
    friends: Sequence[SharedRun]  # the best first
    opens: Action | None

    def draw(self, ui: Controls, rect: Rect) -> None:
        """Draw the round's result if it has been played, and otherwise its goal."""
        canvas, id, title = ui.canvas, f"round {self.number + 1}", find_game(self.round.game).title
        hovered = self.opens and ui.zone(Zone(id, rect, self.opens, name=title))
        if ui.focus == id:
            focus_ring(canvas, rect.inset(2), 14)
        is_next = self.opens and not self.played
        panel(canvas, rect, "raised" if hovered or is_next else "panel")
        if is_next:
            canvas.box(rect, None, 16, "amber", border_width=2)
        (self._draw_lying if canvas.narrow else self._draw_upright)(canvas, rect, title)

    @property
    def _result(self) -> str:
        assert self.played
        seen = tr("seen before") if self.played.repeat else ""
        return joined(
            [
                from_stored(self.played.result),
                seen,
                tr("with help") if self.played.assisted else "",
            ],
            ", ",
        )

    def _draw_upright(self, canvas: Canvas, rect: Rect, title: str) -> None:
        art = rect.top(min(rect.w * 0.8, rect.h - 236)).inset(2)
        canvas.sprite(f"art-{self.round.game}", art, corner=14, alpha=1 if self.opens else 0.6)
        words = rect.below(art.h).inset(10 if canvas.compact else 16, 0)
        label = tr("Round {number}", number=self.number + 1)
        canvas.text(label, words.x, words.y + 22, LABEL, "muted")
        canvas.text(title, words.x, words.y + 46, HEADING, width=words.w)
        if self.played:
            canvas.text(str(self.played.points), words.x, words.y + 82, FIGURE, "amber")
            _draw_squares(canvas, words.below(102).top(18), squares(self.played))
            canvas.paragraph(self._result, words.below(128), SMALL)
        else:
            canvas.paragraph(self.round.goal, words.below(66), SMALL)
        friends, style = who_has_played(self.friends), _FINE if canvas.compact else SMALL
        foot = words.foot(canvas.paragraph_height(friends, style, words.w) + 10)
        canvas.paragraph(friends, foot, style, "moon")

    def _draw_lying(self, canvas: Canvas, rect: Rect, title: str) -> None:
        is_tall = rect.h >= _TALL
        art = rect._replace(w=min(rect.h, 0.3 * rect.w) if is_tall else 66).inset(6)
        canvas.sprite(f"art-{self.round.game}", art, corner=10, alpha=1 if self.opens else 0.6)
        words = Rect(art.right + 10, rect.y, rect.right - art.right - 18, rect.h)
        words = words.inset(0, 10 if is_tall else 4)
        canvas.text(title, words.x, words.y + 12, NAME, width=words.w - 120)
        if self.played:
            canvas.text(
                str(self.played.points), words.right, words.y + 13, STRONG, "amber", "right"
            )
            _draw_squares(canvas, Rect(words.right - 116, words.y + 7, 0, 12), squares(self.played))
        line = self._result if self.played else self.round.goal
        canvas.paragraph(line, words.below(23 + 4 * is_tall), SMALL if is_tall else _FINE)
        friends = who_has_played(self.friends)
        if canvas.measure(friends, _FINE) > words.w:
            friends = who_has_played(self.friends[:1])
        canvas.text(friends, words.x, words.bottom - 8, _FINE, "moon", width=words.w)


def _draw_squares(canvas: Canvas, rect: Rect, kinds: list[str]) -> None:
    for index, kind in enumerate(kinds):
        square = Rect(rect.x + index * (rect.h + 4), rect.y, rect.h, rect.h)
        canvas.box(square, _COLOURS[kind], rect.h / 4, "line" if kind == "empty" else "ink")
