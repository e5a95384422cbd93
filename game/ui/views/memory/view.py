"""Memory's input, its panels, and the pace of a move."""

from collections.abc import Mapping
from typing import Any

from components.durations import clock_text
from components.grid import DIRECTIONS
from components.memory import Attempted, DogTouched, MemoryOptions, Recall, Table
from components.scene import Scene
from components.words import from_data, joined, tr, tr_count
from game.playthrough import Beat, Result
from game.storage.scores import Row
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import FIGURE
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import Frame, draw_actions, draw_frame, draw_score
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.memory import panels, tabletop
from game.ui.views.memory.cards import Cards
from game.ui.views.memory.spread import Spread
from game.ui.views.memory.turning import FLIP_MS, POP_MS
from game.ui.widgets.controls import Controls
from game.ui.widgets.cursor import GlidingCursor
from game.ui.widgets.floats import Floats
from systems.memory.recall import computer_wait_ms
from systems.memory.table import COMPUTER, verdict

_FLOAT_SECONDS, _FLOAT_SIZE = 1.3, 18
_PIXELS = Grid(0, 0, 1, 1)
_OPPONENTS = {
    "tipsy": tr("tipsy computer"),
    "merry": tr("merry computer"),
    "sober": tr("sober computer"),
}
_CUES = {"first_try": "chime", "streak": "chime", "match": "pop", "dog": "hurt"}


class MemoryView(View):
    icon = "memory-mug"
    offers_naming = True
    key_hints = ((WASD, tr("Move")), ("act", tr("Flip")))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.options = live.run.world.one(MemoryOptions)
        self.cards = Cards(live, self.options)
        self.cursor = GlidingCursor(self.app)
        self.floats = Floats(self.app, _FLOAT_SECONDS, plate=True)
        self.recall: Recall | None = None  # a hint, which stays until its attempt ends
        self.notice: tuple[str, str] | None = None  # words and their colour, until the next flip
        self._board = Rect(0, 0, 544, 544)
        self.spread = self._spread_on(self._board)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, scene = ui.canvas, self.live, self.live.animator.scene
        taken = {(piece.x, piece.y) for piece in scene.pieces}

        def draw_bed(board: Rect) -> None:
            tabletop.draw_planks(canvas, board)
            tabletop.draw_places(canvas, self._spread_on(board), taken)

        deck = "" if canvas.compact else self.cards.deck.title
        subtitle = joined([_table_text(scene.facts), _variant(self.options) or deck], ", ")
        bed = (scene.width, scene.height, frozenset(taken)), draw_bed
        frame = draw_frame(ui, area, live, subtitle, bed, beneath=70, tallest=1.4)
        self._board, self.spread = frame.board, self._spread_on(frame.board)
        is_played = not live.is_watched and scene.status == "playing"
        hovered = self.spread.cell_at(*ui.pointer) if is_played else None
        self.cards.draw(canvas, self.spread, hovered, self.recall)
        if is_played:
            self._draw_cursor(canvas)
        if frame.has_sides:
            self._draw_panels(ui, frame, scene)
        self.floats.draw(canvas, _PIXELS, _FLOAT_SIZE)

    def cell_rect(self, x: float, y: float) -> Rect:
        return self.spread.card(int(x), int(y))

    def key(self, key: Key) -> bool:
        if key.command in DIRECTIONS:
            step = DIRECTIONS[key.command]
            self.cursor.move_to(self.spread.step(self.cursor.cell, step.dx, step.dy))
            self.app.cue("tick")
        elif key.command == "act":
            self._flip()
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        is_click = pointer.kind == "press" and pointer.button == "left"
        if is_click and (cell := self.spread.cell_at(pointer.x, pointer.y)):
            self.cursor.move_to(cell)
            self._flip()

    def tick(self) -> None:
        self.cards.tick()

    def pace(self, beat: Beat) -> Pace:
        if beat.name == "computer_waits":
            return Pace(pop=0, hold=computer_wait_ms(self.options, len(beat.scene.detail.showing)))
        return Pace(pop=0, at_least=FLIP_MS + POP_MS)

    def beat_began(self, beat: Beat) -> None:
        table: Table = beat.scene.detail
        attempt = next((event for event in beat.events if isinstance(event, Attempted)), None)
        match = (attempt.first, attempt.second) if attempt and not table.showing else ()
        self.cards.turn_to(beat.scene, match, computer_follows=beat.name == "computer_waits")
        self.notice = None
        if attempt or beat.name == "undo":
            self.recall = None
        if touch := next((event for event in beat.events if isinstance(event, DogTouched)), None):
            cards = (touch.card, *table.showing)
            points = touch.points + (attempt.points if attempt else 0)
            self._float(cards, points, tr("Hair of the Dog: score to 0"), beat.scene)
            self.app.cue("hurt")
        elif attempt:
            self._float((attempt.second, attempt.first), attempt.points, attempt.reason, beat.scene)
        if attempt and match:
            self.app.cue(_CUES[attempt.outcome], table.attempts.streak - 1)

    def jumped(self) -> None:
        self.cards.lay()
        self.recall = self.notice = None

    def played(self, line: str, result: Result) -> None:
        if result.hint:
            recall: Recall = result.hint.detail
            self.recall, self.notice = recall, (recall.advice, "moon")
            self.cursor.move_to((recall.cells[0].x, recall.cells[0].y))
        elif result.refusal and self.live.run.status == "playing":
            self.notice = result.refusal.reason, "ember"
        else:
            super().played(line, result)

    def is_victory(self) -> bool:
        return bool(self.live.scene.facts["result"] != "lost")

    def headline(self) -> str:
        scene = self.live.scene
        if self.options.players == 1:
            return tr("Cheers! Every pair is found")
        return tr("{result}!", result=verdict(scene.detail.names, scene.facts["scores"]))

    def results(self) -> list[tuple[str, str]]:
        scene, run = self.live.scene, self.live.run
        names = scene.detail.names if self.options.players == 2 else (tr("Score"),)
        names = [tr("Computer") if name is COMPUTER else name for name in names]
        seats = list(zip(names, scene.facts["scores"], strict=True))
        if self.options.opponent == "none":  # the first figure is the run's result
            seats.sort(key=lambda seat: -seat[1])
        return [
            *((name, f"{points:,}") for name, points in seats),
            (tr("Attempts"), f"{scene.facts['attempts']:,}"),
            (tr("Time"), clock_text(run.stamp)),
        ]

    @staticmethod
    def mode_of(row: Row) -> str:
        seats = tr("two players") if row.options["players"] == 2 else tr("one player")
        seats = _OPPONENTS.get(row.options["opponent"], seats)
        return joined([_table_text(row.facts), seats, _variant(MemoryOptions(**row.options))], ", ")

    def _draw_cursor(self, canvas: Canvas) -> None:
        left, behind = self.cursor.glide()
        old, new = self.spread.card(*left), self.spread.card(*self.cursor.cell)
        canvas.sprite("card-cursor", new.moved((old.x - new.x) * behind, (old.y - new.y) * behind))

    def _flip(self) -> None:
        self.live.play("flip {} {}".format(*self.cursor.cell))

    def _spread_on(self, board: Rect) -> Spread:
        return Spread(
            board.inset(0 if self.app.canvas.narrow else 6), self.options.columns, self.options.rows
        )

    def _float(self, cards: tuple[int, ...], points: int, reason: str, scene: Scene) -> None:
        """Float an attempt's points up from above its two cards."""
        cells = {piece.id: (piece.x, piece.y) for piece in scene.pieces}
        both = (self.spread.card(*cells[id]) for id in cards)
        card = min(both, key=lambda rect: rect.y)
        text = joined([panels.signed(points), reason], "  ")
        half = self.app.canvas.measure(text, FIGURE.sized(_FLOAT_SIZE)) / 2 + 12
        x = max(self._board.x + half, min(self._board.right - half, card.cx))
        colour = "leaf" if points > 0 else "#FF8593" if points else "cream"
        self.floats.add(text, x, card.y - 6, colour)

    def _draw_panels(self, ui: Controls, frame: Frame, scene: Scene) -> None:
        canvas, live = ui.canvas, self.live
        if self.options.players == 2 and canvas.narrow:
            left = panels.draw_seat_strip(canvas, frame.left, scene, self.cards.tokens)
        elif self.options.players == 2:
            left = panels.draw_seats(canvas, frame.left, scene, self.cards.tokens)
        else:
            best = f"{live.best_with(scene.score):,}"
            figures = ((tr("Attempts"), f"{scene.detail.attempts.made:,}"), (tr("Best"), best))
            left = draw_score(canvas, frame.left, live, figures)
        right = draw_actions(ui, frame.right, live)
        room = right if canvas.compact else left
        if self.notice:
            room = panels.draw_notice(canvas, room, *self.notice)
        else:
            room = panels.draw_stakes(canvas, room, scene)
        panels.draw_shelf(canvas, room if canvas.compact else right, scene, self.cards.deck)


def _table_text(facts: Mapping[str, Any]) -> str:
    cards = tr_count("{count} card", "{count} cards", facts["cards"])
    return joined([cards, from_data(facts["difficulty"])], ", ")


def _variant(options: MemoryOptions) -> str:
    """Words for any unusual rules, to follow the name of a mode. Empty for the usual ones."""
    dog = {"pair": "", "touch": tr("touch dog"), "off": tr("no dog")}[options.dog]
    return joined([dog, tr("keep turn") if options.turns == "keep" else ""], ", ")
