"""A race on screen: the bar that shows who is ahead, and the table at its end."""

from collections.abc import Callable

from components.durations import clock_text
from components.scene import Scene
from game.challenges import claim_of
from game.playthrough import Playthrough
from game.ranking.race import Race, rival_of
from game.results import OUTCOMES
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets.panels import meter

BAR_HEIGHT, COMPARISON_HEIGHT = 36, 84


def race_of(run: Playthrough) -> "RaceOnScreen | None":
    claim = rival_of(run)
    return RaceOnScreen(claim) if claim else None


class RaceOnScreen(Race):
    def draw_bar(
        self, canvas: Canvas, rect: Rect, mine: Scene, progress: Callable[[Scene], float]
    ) -> None:
        canvas.fill(rect, "panel")
        canvas.fill(rect.top(1), "edge")
        row = rect.inset(16 if canvas.compact else 32, 3)
        shares = self.shares(mine, progress)
        runners = ("You", "#FF9248"), ("Friend", "#5A9CE8")
        for lane, (name, colour), share in zip(row.rows(2, 0), runners, shares, strict=True):
            canvas.text(name, lane.x, lane.cy, KEY)
            track = Rect(lane.x + 52, lane.cy - 6, lane.w - 52 - 190, 12)
            meter(canvas, track, share, colour, colour)
        lead = shares[0] - shares[1]
        state = "Even" if not lead else "Ahead" if lead > 0 else "Behind"
        done = ", and they are done" * self.is_done
        canvas.text(state + done, row.right, row.cy, SMALL, align="right")

    def draw_comparison(self, canvas: Canvas, rect: Rect, run: Playthrough) -> None:
        canvas.box(rect, "night", 12)
        table = [("", "Result", "Score", "Moves", "Time", "Help")]
        for name, claim in (("You", claim_of(run)), ("Friend", self.claim)):
            figures = f"{claim.score:,}", f"{len(claim.log):,}", clock_text(claim.ms)
            outcome = OUTCOMES[claim.status].capitalize()
            table.append((name, outcome, *figures, "Yes" if claim.undos or claim.hints else "None"))
        for index, row in enumerate(rect.inset(20, 8).rows(3, 0)):
            style, colour = ((LABEL, "muted"), (STRONG, "amber"), (STRONG, "moon"))[index]
            for cell, text in zip(row.columns(6, 8), table[index], strict=True):
                canvas.text(text, cell.x, cell.cy, style, colour, width=cell.w)
