"""A cup's rounds as cards, and the menu's invitation to today's."""

from typing import NamedTuple

from game.catalog import find_game
from game.cup.cups import ROUNDS, daily_cup
from game.cup.messages import squares
from game.cup.progress import Finished, cup_streaks, finished_rounds
from game.cup.rounds import Round
from game.cup.scoring import par_text
from game.dailies import today, until_tomorrow
from game.friends.tables import YOU
from game.ranking import race
from game.ranking.results import marks_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, HEADING, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.controls import Action, Controls, Zone
from game.ui.widgets.panels import focus_ring, keycap, keycap_width, panel

_COLOURS = {"above": "#4FBF6A", "below": "#FFC83C", "lost": "#F0506C", "empty": "night"}


def player_name(player: str, name: str) -> str:
    return race.YOU if player == YOU else name or race.NO_NAME


def next_cup_text() -> str:
    hours, minutes = divmod(int(until_tomorrow().total_seconds()) // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes + 1} min"


def draw_round(
    ui: Controls,
    rect: Rect,
    number: int,
    round: Round,
    played: Finished | None,
    opens: Action | None,
) -> None:
    """Draw a round's card: its result if it has been played, and otherwise its goal."""
    canvas, id, game = ui.canvas, f"round {number + 1}", find_game(round.game)
    hovered = opens and ui.zone(Zone(id, rect, opens))
    if ui.focus == id:
        focus_ring(canvas, rect.inset(2), 14)
    panel(canvas, rect, "raised" if hovered or (opens and not played) else "panel")
    art = rect.top(rect.h - 186).inset(1)
    canvas.sprite(f"art-{game.name}", art, corner=15, alpha=1 if opens else 0.55)
    words = rect.below(art.h).inset(12 if canvas.compact else 16, 0)
    canvas.text(f"Round {number + 1}", words.x, words.y + 20, LABEL, "muted")
    canvas.text(game.title, words.x, words.y + 44, HEADING, width=words.w)
    if played:
        canvas.text(str(played.points), words.x, words.y + 82, FIGURE, "amber")
        _draw_squares(canvas, words.below(104).top(20), squares(played))
        marks = marks_of(played.assisted, played.repeat)
        canvas.text(played.result, words.x, words.y + 144, SMALL, width=words.w)
        canvas.text(marks or par_text(round), words.x, words.y + 164, SMALL, "muted", width=words.w)
    else:
        canvas.paragraph(round.goal, words.below(64), SMALL)
        canvas.text(par_text(round), words.x, words.y + 164, SMALL, "muted", width=words.w)
        canvas.text("Up next" * bool(opens), words.x, words.y + 142, STRONG, "sprout")


def _draw_squares(canvas: Canvas, rect: Rect, kinds: list[str]) -> None:
    for index, kind in enumerate(kinds):
        square = Rect(rect.x + index * (rect.h + 4), rect.y, rect.h, rect.h)
        canvas.box(square, _COLOURS[kind], rect.h / 4, "line" if kind == "empty" else "ink")


class Invitation(NamedTuple):
    rounds: list[Finished]
    streak: int

    @staticmethod
    def read() -> "Invitation":
        return Invitation(finished_rounds(daily_cup(today())), cup_streaks()[0])

    def draw(self, ui: Controls, rect: Rect, opens: Action, command: str) -> None:
        canvas, done = ui.canvas, len(self.rounds)
        hovered = ui.zone(Zone("cup", rect, opens))
        if ui.focus == "cup":
            focus_ring(canvas, rect, 14)
        canvas.box(rect, "lifted" if hovered else "raised", 14, "amber", border_width=2, lip=4)
        badge = Rect.around(rect.x + 32, rect.cy, 42)
        canvas.box(badge, "gold", 21, "ink")
        canvas.sprite("icon-scores", badge.inset(8), "ink")
        x, caption = badge.right + 12, ui.keymap.caption(command)
        right = rect.right - 14 - keycap_width(canvas, caption)
        keycap(canvas, caption, right, rect.y + 22)
        end = x + 12 + canvas.text("Daily cup", x, rect.y + 20, HEADING)
        kinds = [squares(played)[0] for played in self.rounds] + ["empty"] * (ROUNDS - done)
        _draw_squares(canvas, Rect(end, rect.y + 14, 0, 13), kinds)
        state = f"Round {done + 1} of {ROUNDS}" if done else "Ten minutes"
        state = (
            f"{sum(played.points for played in self.rounds)} points" if done == ROUNDS else state
        )
        words = f"{state} \u00b7 streak {self.streak} \u00b7 next in {next_cup_text()}"
        style = SMALL.sized(max(12, canvas.fitted(words, SMALL, rect.right - x - 10).size))
        canvas.text(words, x, rect.y + 44, style, "muted", width=rect.right - x - 8)
