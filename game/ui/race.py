"""A friend's run, replayed by the player's clock, and the bar that shows who is ahead."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec import structs

from components.faults import BadInput
from components.scene import Scene
from game.challenges import Claim, claim_of, encode, find_challenge
from game.playthrough import Playthrough
from game.results import OUTCOMES, clock_text
from game.storage.scores import Row, row_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, LABEL, SMALL, STRONG
from game.ui.drawing.geometry import Rect
from game.ui.widgets import meter

BAR_HEIGHT, COMPARISON_HEIGHT = 36, 84
RIVAL_NOTE = "rival"  # a save keeps the challenge under this name
_CAUGHT_UP_A_FRAME = 24  # moves


def against(claim: Claim) -> Playthrough:
    run = Playthrough(claim.start)
    run.notes[RIVAL_NOTE] = encode(claim)
    return run


def race_of(run: Playthrough) -> "Race | None":
    try:
        claim = find_challenge(run.notes.get(RIVAL_NOTE, ""))
    except BadInput:  # a save opens even if this part of it does not
        return None
    return Race(claim) if claim and claim.start.game == run.game else None


class Race:
    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self._run = Playthrough(claim.start)
        self._run.history.log = list(claim.log)
        self.scene = self._run.scene()

    def follow(self, ms: int) -> int | None:
        """Move towards where the friend was at `ms`. Returns the ms until their next move."""
        run, log = self._run, self._run.history.log
        due = bisect_right(log, ms, key=lambda entry: entry.ms)
        if due != run.moves:
            run.history.seek(min(due, run.moves + _CAUGHT_UP_A_FRAME))
            self.scene = run.scene()
        return max(0, log[run.moves].ms - ms) if run.moves < len(log) else None

    def verdict(self, run: Playthrough, standing: Callable[[Row], tuple[float, str]]) -> str:
        """A win beats a loss; then the game's own measure decides, and between wins the time."""
        finished = self._run.copy_at(len(self.claim.log))
        mine, theirs = (
            (row.status == "won", standing(row)[0], -row.ms * (row.status == "won"))
            for row in map(row_of, (run, finished))
        )
        if mine == theirs:
            return "A dead heat"
        return "You won the race" if mine > theirs else "Your friend won the race"

    def draw_bar(
        self, canvas: Canvas, rect: Rect, mine: Scene, progress: Callable[[Scene], float]
    ) -> None:
        canvas.fill(rect, "panel")
        canvas.fill(rect.top(1), "edge")
        row = rect.inset(16 if canvas.compact else 32, 3)
        lanes = (("You", progress(mine), "#FF9248"), ("Friend", progress(self.scene), "#5A9CE8"))
        least = min(0, *(value for _, value, _ in lanes))
        finish = progress(structs.replace(self.scene, score=self.claim.score))
        span = max(finish, *(value for _, value, _ in lanes)) - least
        for lane, (name, value, colour) in zip(row.rows(2, 0), lanes, strict=True):
            canvas.text(name, lane.x, lane.cy, KEY)
            track = Rect(lane.x + 52, lane.cy - 6, lane.w - 52 - 190, 12)
            meter(canvas, track, (value - least) / span if span else 0, colour, colour)
        lead = lanes[0][1] - lanes[1][1]
        state = "Even" if not lead else "Ahead" if lead > 0 else "Behind"
        done = self._run.moves == len(self._run.history.log)
        canvas.text(state + ", and they are done" * done, row.right, row.cy, SMALL, align="right")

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
