"""What the end screen says of a cup's round: its points, the places, and the round to come."""

from components.words import from_stored, joined, tr
from game.catalog import find_game
from game.cup.cups import ROUNDS, Cup
from game.cup.progress import finished_rounds
from game.cup.scoring import amount_text
from game.friends import store
from game.friends.rivals import round_runs
from game.friends.tables import YOU, cup_totals, places_after
from game.ranking.results import points_text
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.screens.cup.boards import player_name
from game.ui.screens.cup.cards import who_has_played
from game.ui.screens.frame.screen import Navigator

_HEAD, _ROW, _MOST_ROWS = 58, 24, 5


class RoundNews:
    def __init__(self, app: Navigator, cup: Cup, number: int) -> None:
        """The news of a round that has been filed. Friends are compared over the same rounds."""
        self.number, self.round, rounds = number, cup.rounds[number], finished_rounds(cup)
        self.played, self.total = rounds[number], sum(r.points for r in rounds[: number + 1])
        totals = cup_totals(store.runs_of_cup(cup.code, app.settings.own_names))
        self.totals = {t.player: t for t in totals if t.player == YOU or not t.is_practice}
        self.before, self.after = (places_after(self.totals.values(), number + n) for n in (0, 1))
        others = [player for player in self.after if player != YOU][: _MOST_ROWS - 1]
        self.rows = [player for player in self.after if others and player in (YOU, *others)]
        self.next = ""
        if len(rounds) < ROUNDS:
            coming = cup.rounds[len(rounds)]
            words = tr(
                "Next is {game}. {goal}.", game=find_game(coming.game).title, goal=coming.goal
            )
            self.next = joined([words, who_has_played(round_runs(totals, len(rounds)))])

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEAD + _ROW * len(self.rows) + 32 + canvas.paragraph_height(self.next, SMALL, width)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        box = rect.top(_HEAD + _ROW * len(self.rows) + 6 * bool(self.rows))
        canvas.box(box, "night", 12)
        inner = box.inset(14, 0)
        x = (
            inner.x
            + 12
            + canvas.text(f"+{self.played.points}", inner.x, box.y + 29, FIGURE, "amber")
        )
        par = amount_text(self.round, self.round.par)
        result = tr(
            "{result}, against a par of {par}", result=from_stored(self.played.result), par=par
        )
        canvas.text(result, x, box.y + 19, STRONG.sized(14), width=inner.right - x)
        canvas.text(self._standing(), x, box.y + 39, SMALL, "muted", width=inner.right - x)
        for index, player in enumerate(self.rows):
            self._draw_row(canvas, inner.below(_HEAD + index * _ROW).top(_ROW), player)
        canvas.paragraph(self.next, rect.below(box.h + 8), SMALL, "moon")

    def _standing(self) -> str:
        if self.played.repeat:
            return tr("A world seen before gets 50 at most.")
        if not self.rows or YOU not in self.after:
            return tr(
                "{points} after {number} of {all} rounds",
                points=points_text(self.total),
                number=self.number + 1,
                all=ROUNDS,
            )
        was, now = self.before[YOU][0], self.after[YOU][0]
        if self.number == 0 or was == now:
            return tr("You are in place {now} of {all}.", now=now, all=len(self.after))
        if now < was:
            return tr("You climb from place {was} to {now}.", was=was, now=now)
        return tr("You drop from place {was} to {now}.", was=was, now=now)

    def _draw_row(self, canvas: Canvas, rect: Rect, player: str) -> None:
        (place, points), total = self.after[player], self.totals[player]
        style, ink = STRONG.sized(14), "amber" if player == YOU else "text"
        canvas.text(str(place), rect.x + 8, rect.cy, style, "muted", "centre")
        if self.number and (rise := self.before[player][0] - place):
            colour, angle = ("sprout", 270) if rise > 0 else ("rose", 90)
            canvas.sprite("icon-next", Rect.around(rect.x + 30, rect.cy, 13), colour, angle=angle)
        name = player_name(player, total.name)
        canvas.text(name, rect.x + 46, rect.cy, style, ink, width=rect.w - 160)
        if run := total.rounds.get(self.number):
            canvas.text(f"+{run.points}", rect.right - 60, rect.cy, SMALL, "muted", "right")
        canvas.text(str(points), rect.right, rect.cy, style, ink, "right")
