"""A race on screen: a lane for each runner, with how far each has come."""

from collections.abc import Generator, Sequence

from components.scene import Scene
from components.words import joined, tr_as
from game.codes.challenge_codes import Claim, claim_of
from game.playthrough import Playthrough
from game.ranking.race import YOU, Finish, Race, finishes_of, rivals_of
from game.storage.scores import row_of
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import KEY, SMALL
from game.ui.drawing.geometry import Rect
from game.ui.playing.race_result import COLOURS
from game.ui.widgets.panels import meter, side_margin

BAR_HEIGHT = 36
_LANE = 15


def race_of(run: Playthrough) -> "RaceOnScreen | None":
    claims = rivals_of(run)
    return RaceOnScreen(claims) if claims else None


class RaceOnScreen:
    """All the rivals in a race, and the bar that shows them."""

    def __init__(self, claims: Sequence[Claim]) -> None:
        self.rivals = [Race(claim) for claim in claims]

    @property
    def height(self) -> float:
        """The height of the race's bar, which grows when there are more than four lanes."""
        return BAR_HEIGHT + _LANE * (len(self.rivals) > 3)

    def follow(self, ms: int) -> int | None:
        """Bring every rival up to `ms`. Returns the ms until the next of them moves."""
        waits = [rival.follow(ms) for rival in self.rivals]
        return min((wait for wait in waits if wait is not None), default=None)

    def finishes(self, run: Playthrough) -> Generator[None, None, list[Finish]]:
        """Replay the player's run and each rival's into results, yielding after every move."""
        runners = [(YOU, claim_of(run)), *((rival.name, rival.claim) for rival in self.rivals)]
        own, *others = yield from finishes_of(runners)
        return [own._replace(row=row_of(run)), *others]

    def draw_bar(self, canvas: Canvas, rect: Rect, mine: Scene) -> None:
        canvas.fill(rect, "panel")
        canvas.fill(rect.top(1), "edge")
        runners = [(YOU, mine, False), *((r.name, r.scene, r.is_done) for r in self.rivals)]
        first, best_score = self.rivals[0], max(rival.claim.score for rival in self.rivals)
        shares = first.track([scene for _, scene, _ in runners], best_score)
        room = rect.inset(side_margin(canvas), 3)
        columns = room.columns(1 + (len(runners) > 2), 10 if canvas.narrow else 24)
        lanes = [lane for column in columns for lane in column.rows(int(room.h // _LANE), 0)]
        widest = room.w / (5 if canvas.narrow else 9)
        names = min(widest, max(canvas.measure(name, KEY) for name, _, _ in runners) + 1)
        words = 116 if canvas.compact and len(columns) > 1 else 146
        is_tight = canvas.narrow and len(columns) > 1  # so a tick stands in for the words
        words = 10 if is_tight else words
        for lane, colour, share, runner in zip(lanes, COLOURS, shares, runners, strict=False):
            name, scene, is_done = runner
            canvas.text(name, lane.x, lane.cy, KEY, width=names)
            track = Rect(lane.x + names + 8, lane.cy - 6, lane.w - names - words - 12, 12)
            meter(canvas, track, share, colour, colour)
            if is_tight:
                mark = Rect.around(track.right + 12, lane.cy, 13)
                canvas.sprite("icon-check", mark, "text", alpha=is_done or scene.status == "won")
                continue
            done = tr_as("a runner has stopped", "done") * (is_done and scene.status != "won")
            figures = joined([first.stage(scene).text, done], ", ")
            ink = "sprout" if scene.status == "won" else "muted" if is_done else "text"
            canvas.text(figures, track.right + 8, lane.cy, SMALL.sized(12), ink, width=words)
