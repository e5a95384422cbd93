"""The screen of a game of Gems, and its input."""

from functools import partial
from typing import Any

from msgspec import structs

from components.gems import BLOCK, PUZZLES, SIDE, GemsDetail, GemsOptions, Quest
from components.grid import DIRECTIONS, Position
from components.words import joined, tr, tr_count
from game.catalog import Game
from game.playthrough import Beat, Playthrough, Result
from game.start.seeds import draw_seed
from game.storage.scores import Row, row_of
from game.ui.drawing.geometry import Rect
from game.ui.input.events import Key, Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import draw_frame
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.gems import blitz, cards, picker, stage
from game.ui.views.gems.cards import Note
from game.ui.views.gems.hand import Hand
from game.ui.views.gems.show import Show
from game.ui.views.gems.sides import draw_sides
from game.ui.views.gems.timing import pace_of
from game.ui.widgets.controls import Button, Controls
from systems.gems.captions import MODES
from systems.gems.hint import hint_caption
from systems.movement import shifted

_SAID_BESIDE_THE_BOARD = {
    "no_match": "ember",
    "blocked": "ember",
    "off_board": "ember",
    "hint": "text",
}


class GemsView(View):
    icon = "gem-heart"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.options = live.run.world.one(GemsOptions)
        self.hand, self.show = Hand(self._swap, self._may_lift), Show(live)
        self.note: Note | None = None  # a toast would cover the top row of gems
        self.grid = stage.grid_of(Rect(0, 0, SIDE, SIDE))
        self._seconds_left = 0  # as last sounded, in a blitz

    @property
    def quest(self) -> Quest | None:
        detail: GemsDetail = self.live.scene.detail
        return detail.quest

    def draw(self, ui: Controls, area: Rect) -> None:
        live, bed = self.live, ("gems", partial(stage.draw_bed, ui.canvas))
        frame = draw_frame(ui, area, live, self._subtitle(), bed, beneath=96)
        self.grid = stage.grid_of(frame.board)
        is_holding = self.hand.holding
        self.key_hints = (
            (WASD, tr("Swap") if is_holding else tr("Move")),
            ("act", tr("Put down") if is_holding else tr("Pick up")),
        )
        if frame.has_sides:
            draw_sides(ui, frame, live, self.note)
        in_play = not live.is_watched and live.run.status == "playing"
        stage.draw_board(ui.canvas, frame.board, live, self.show, self.hand if in_play else None)
        if live.clock:
            blitz.draw_fuse(ui.canvas, frame.board, live)

    def key(self, key: Key) -> bool:
        if self.hand.ignores(key):
            return True
        self._finish_animation()
        return self.live.run.status == "playing" and self.hand.key(key)

    def pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._finish_animation()
        in_window = self.app.canvas.area.holds(pointer.x, pointer.y)
        if self.live.run.status == "playing" and (in_window or pointer.kind != "move"):
            self.hand.pointer(pointer, self.grid)

    def pace(self, beat: Beat) -> Pace:
        return pace_of(beat, self.live.animator.before)

    def beat_began(self, beat: Beat) -> None:
        if beat.name == "shuffle":
            self.note = Note(tr("No swap was left, so the gems are reshuffled."), "moon")
        elif beat.name in ("swap", "undo"):
            self.note = None
            self.hand.let_go()
            self.show.motion.settle()
        if not self.live.animator.skipping:
            self.show.begin(beat)

    def time_passed(self, result: Result) -> None:
        left = blitz.time_left(self.live)
        if 0 < left <= blitz.HURRY_MS and (seconds := -(-left // 1000)) != self._seconds_left:
            self._seconds_left = seconds
            self.app.cue("tick", 10 - seconds)

    def jumped(self) -> None:
        self.note = None
        self.show.stop()

    def played(self, line: str, result: Result) -> None:
        run, said = self.live.run, result.said[-1] if result.said else None
        if said and said.id in _SAID_BESIDE_THE_BOARD:
            self.note = Note(said.text, _SAID_BESIDE_THE_BOARD[said.id])
        else:
            super().played(line, result)
        if result.hint:
            y, x = divmod(result.hint.detail[0], SIDE)
            self.hand.cursor, self.hand.holding = Position(x, y), False
            # The board has no coordinates to read, and the cursor now points the gem out.
            self.note = Note(hint_caption(run.world, result.hint.detail), "text")
        is_solved = result.beats and run.status == "won" and self.quest
        if is_solved and self.live.autosave and self.live.code:
            self.app.writer.submit(partial(picker.keep_stars, row_of(run)))

    def headline(self) -> str:
        if not self.quest:
            return tr("Time is up") if self.live.clock else tr("The board ran dry")
        if self.quest.stage:
            return tr("You climbed to stage {number}", number=self.quest.stage.number)
        return tr("Puzzle solved!") if self.live.run.status == "won" else tr("Out of moves")

    def results(self) -> list[tuple[str, str]]:
        return [
            *super().results(),
            (tr("Cascade"), str(self.live.scene.detail.cascade.longest)),
        ]

    def ending_height(self) -> float:
        return 72 if self.quest and not self.quest.stage else 0

    def draw_ending(self, ui: Controls, rect: Rect) -> None:
        if self.quest:
            cards.draw_stars(ui.canvas, rect.cx, rect.cy, min(60, rect.h), self.quest.stars)

    def extra_buttons(self) -> list[Button]:
        is_solved = self.quest and self.live.run.status == "won"
        if not is_solved or not self.live.code or self.options.level == PUZZLES:
            return []
        return [Button(tr("Next puzzle"), self._next_puzzle, "icon-next", primary=True)]

    @staticmethod
    def mode_of(row: Row) -> str:
        options = row.options
        if options["mode"] == "puzzle":
            return tr("Puzzle {number}", number=options["level"]) if row.code else tr("Own puzzle")
        if options["mode"] in ("climb", "blitz"):
            return MODES[options["mode"]]
        colours = tr_count("{count} colour", "{count} colours", options["colours"])
        plain = tr("no specials") if options["specials"] == "off" else ""
        return joined([MODES[options["mode"]], colours, plain], ", ")

    @staticmethod
    def draw_setup(
        ui: Controls, rect: Rect, game: Game, options: Any, choose: picker.Choose
    ) -> None:
        picker.draw_picker(ui, rect, game.name, options, choose)

    def _subtitle(self) -> str:
        shown: Quest | None = self.live.animator.scene.detail.quest
        if shown and shown.stage:
            title = joined([MODES["climb"], tr("stage {number}", number=shown.stage.number)], ", ")
            return joined([title, shown.caption.name], ": ")
        if self.quest:
            title = tr("Puzzle {number}", number=self.options.level) if self.live.code else ""
            return joined([title, self.quest.caption.name], ": ")
        moves = tr_count("{count} move", "{count} moves", self.live.run.history.made)
        return joined([MODES[self.options.mode], moves], ", ")

    def _finish_animation(self) -> None:
        """Skip to the end of the animation, except in a blitz, where gems fall on."""
        if not self.live.clock:
            self.live.animator.finish()
            self.show.motion.settle()

    def _is_gem(self, cell: Position) -> bool:
        return any(
            (p.x, p.y) == (cell.x, cell.y) and p.sprite != BLOCK for p in self.live.scene.pieces
        )

    def _may_lift(self, cell: Position) -> bool:
        is_gem = self._is_gem(cell)
        self.app.cue("tick" if is_gem else "thud")
        if not is_gem:
            self.note = Note(tr("A block cannot be swapped. Match beside it to break it."), "ember")
        return is_gem

    def _swap(self, start: Position, direction: str) -> bool:
        refusal, step = (
            self.live.play(f"swap {start.x} {start.y} {direction}").refusal,
            DIRECTIONS[direction],
        )
        if refusal and self._is_gem(start):
            self.show.motion.spring(start, step, both_move=self._is_gem(shifted(start, step)))
        if self.live.clock and not refusal:
            self.live.clock.start()  # a swap ends a count-in
        return not refusal

    def _next_puzzle(self) -> None:
        options = GemsOptions(mode="puzzle", level=self.options.level + 1)
        self.app.play(
            Playthrough(structs.replace(self.live.run.start, options=options, seed=draw_seed()))
        )
