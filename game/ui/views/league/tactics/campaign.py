"""Drawing a campaign and playing its beats. `TacticsView` adds the input."""

from functools import partial

from components.league_tactics import NO_CELL, SIDE, Briefing
from components.words import tr
from game.playthrough import Beat
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Pace
from game.ui.playing.board_frame import Frame, draw_action_row, draw_frame, undo_and_hint
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.league import effects
from game.ui.views.league.ground import square_grid
from game.ui.views.league.looks import signed
from game.ui.views.league.tactics import beats, field, looks, notes, offers, panels, stage, upright
from game.ui.views.league.tactics.hand import Hand, is_ready
from game.ui.views.league.tactics.looks import board_in, briefing_of
from game.ui.views.league.tactics.notes import Note
from game.ui.widgets.controls import Button, Controls
from game.ui.widgets.floats import Floats
from levels.league.tactics.cells import xy
from levels.league.tactics.kinds import PARTY
from levels.league.tactics.model.board import Board
from systems.league.tactics import words
from systems.league.tactics.preview import after

_CHOOSING = ((WASD, tr("Point")), ("act", tr("Choose")))
_COMMANDING = (("next", tr("Hero")), ("flag", tr("Ability")))


class CampaignView(View):
    icon = "hero-knight"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.grid, self.bed = Grid(0, 0, 1, 1), Rect(0, 0, 0, 0)
        self.hand, self.floats = Hand(), Floats(self.app)
        self.focus = 0  # among the cards on offer
        self.cards: list[Rect] = []
        self._looked_at = -1, -1  # the card that was last tapped, and after how many moves

    @property
    def briefing(self) -> Briefing:
        return briefing_of(self.live.scene)

    @property
    def board(self) -> Board:
        return board_in(self.live.scene)

    @property
    def is_fighting(self) -> bool:
        return self.live.scene.status == "playing" and not self.briefing.offer

    @property
    def has_steps(self) -> bool:
        """Whether any hero has a step that can still be taken back."""
        return self.is_fighting and any(h.origin != NO_CELL for h in self.board.units[:PARTY])

    def pick(self, hero: int, ability: str) -> None:
        """Select a hero and one of its abilities, or "" to walk. Picking it again puts it away."""
        if self.is_fighting and not self.live.is_watched and is_ready(self.board.units[hero]):
            is_armed = (self.hand.hero, self.hand.ability) == (hero, ability)
            self.hand.select(hero, "" if is_armed else ability)
            self.hand.cell = None

    def choose(self, number: int) -> None:
        if not self.live.is_watched:
            self.live.play(f"choose {number}")

    def _look_then_choose(self, number: int) -> None:
        if self._looked_at == (number, self.live.run.moves):
            self.choose(number)
        else:
            self.focus, self._looked_at = number, (number, self.live.run.moves)
            self.app.notify(tr("Tap it again to choose it."))

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, animator = ui.canvas, self.live.animator
        briefing, board = briefing_of(animator.scene), board_in(animator.scene)
        subtitle = tr("Tactics")
        if briefing.battles > 1:
            subtitle = tr(
                "Tactics, battle {battle} of {battles}",
                battle=briefing.campaign.battle,
                battles=briefing.battles,
            )
        still = board.field.ground, board.field.rocks, board.field.circle
        bed = still, partial(self._bed, canvas, board)
        frame = draw_frame(ui, area, self.live, subtitle, bed, beneath=upright.BENEATH)
        self.key_hints = _CHOOSING if briefing.offer else _CHOOSING + _COMMANDING
        self._lay_out(canvas, frame.board)
        order = None if animator.busy else self.hand.legal_order(board)
        shown = after(board, order) if order else board
        room, pointed = self._draw_sides(ui, frame, briefing, board)
        self.cards = []
        if briefing.offer:
            self.focus %= len(briefing.offer)
            place, choose = self.bed, self.choose
            if canvas.narrow:
                place, choose = upright.offer_room(frame, room), self._look_then_choose
            self.cards = offers.draw_offer(ui, place, briefing, self.focus, choose)
            said = list(offers.notes_on(briefing, briefing.offer[self.focus]))
        elif animator.busy:
            stage.draw_beat(canvas, self.grid, animator)
            said = notes.of_beat(animator.beat)
        else:
            self._draw_resting(canvas, board, shown)
            said = self._notes(ui, board, shown, pointed)
        if pointed and briefing.offer:
            said = [notes.of_ability(board, pointed)]
        if self.live.hint:
            said.insert(0, Note(tr("Hint"), self.live.hint.reason, "sprout"))
        canvas.layer("tactics notes", (room, *said), partial(panels.draw_notes, canvas, room, said))
        self.floats.draw(canvas, self.grid, 22)

    def pace(self, beat: Beat) -> Pace:
        return beats.pace_of(beat, briefing_of(self.live.animator.before))

    def beat_began(self, beat: Beat) -> None:
        earlier = self.live.animator.before
        if self.live.animator.skipping or beat.name == "undo":
            return
        if sound := beats.sound_of(beat, briefing_of(earlier)):
            self.app.cue(sound)
        units = zip(board_in(earlier).units, board_in(beat.scene).units, strict=False)
        for was, unit in units if beat.name in beats.LENGTHS else ():
            if gained := unit.health - was.health:
                x, y = xy(unit.cell)
                self.floats.add(signed(gained), x, y - 0.3, "leaf" if gained > 0 else "#FF8593")

    def _draw_resting(self, canvas: Canvas, board: Board, shown: Board) -> None:
        hand, grid = self.hand, self.grid
        key = grid, board.situation(), shown.situation(), hand.hero, hand.ability
        canvas.layer("tactics", key, partial(stage.draw_resting, canvas, grid, board, shown, hand))
        if self.live.hint:
            stage.draw_hinted(canvas, grid, self.live.hint.detail)
        if hand.cell is not None and self.is_fighting:
            canvas.sprite("cursor", looks.cell_rect(grid, hand.cell), zoom=1.08)

    def _notes(self, ui: Controls, board: Board, shown: Board, pointed: str) -> list[Note]:
        """The notes for the side panel, most pressing first, since few fit a small window."""
        hand, said = self.hand, list[Note]()
        if not self.is_fighting:
            return [Note(tr("The end"), self.live.run.cause)]
        if (order := hand.legal_order(board)) and not pointed:
            note = notes.of_order(board, shown, order)
            again = note._replace(heading=tr("{order}: tap again", order=note.heading))
            said.append(again if ui.canvas.narrow else note)
        if pointed or hand.ability:
            said.append(notes.of_ability(board, pointed or hand.ability))
        if hand.cell is not None:
            said += notes.of_cell(board, hand.cell)
        if shown.outcome == "playing":
            said.insert(1, notes.of_ending(shown))
        if self.briefing.campaign.battle == 1 and not (self.live.is_watched or self.live.hint):
            is_quiet = ui.canvas.narrow or self.live.is_lesson  # the prompts name keys
            prompt = None if is_quiet else notes.prompt(board, hand, ui.keymap.caption)
            said[:0] = [prompt] if prompt else []
        if ui.canvas.compact:
            said.append(
                Note(tr("Objective"), words.MISSIONS[board.field.objective][1], is_spare=True)
            )
        return said

    def _draw_sides(
        self, ui: Controls, frame: Frame, briefing: Briefing, board: Board
    ) -> tuple[Rect, str]:
        """Draw the objective and the party.

        Return the room for notes, and the ability pointed at.
        """
        canvas, compact, pointed = ui.canvas, ui.canvas.compact, ""
        if not frame.has_sides:
            return frame.right, ""
        if canvas.narrow:
            upright.draw_strip(canvas, frame.left, briefing, self.live.animator.scene.score)
            room = frame.right if self.live.is_watched else self._draw_buttons(ui, frame.right)
            if not briefing.offer:
                room = upright.draw_party(ui, room, board, self.hand, self.pick)
            return room.foot(min(room.h, 96)) if briefing.offer else room, ""
        left = frame.left._replace(h=frame.left.h + frame.right.h) if compact else frame.left
        goal = left.top((62 if compact else 168) if board.units else 84)
        shown = goal, briefing, self.live.animator.scene.score
        canvas.layer("tactics objective", shown, partial(panels.draw_objective, canvas, *shown))
        left = left.below(goal.h + (9 if compact else 16))
        pitch = 50 if compact else min(126, (left.h + 10) / PARTY)
        for hero in board.units[:PARTY]:
            card, left = left.top(pitch - (5 if compact else 12)), left.below(pitch)
            pointed = panels.draw_hero(ui, card, board, hero, self.hand, self.pick) or pointed
        room = left if compact else frame.right
        room = room if self.live.is_watched else self._draw_buttons(ui, room)
        return room.top(room.h - 4), pointed

    def _draw_buttons(self, ui: Controls, rect: Rect) -> Rect:
        is_done = self.is_fighting and not any(map(is_ready, self.board.units))
        ending = partial(ui.send, "explore") if self.is_fighting else None
        end = Button(tr("End round"), ending, "icon-check", "explore", primary=is_done)
        undo, hint = undo_and_hint(ui, self.live)
        if self.has_steps:
            undo = undo._replace(label=tr("Back"), action=partial(ui.send, "undo"))
        if ui.canvas.narrow:
            return draw_action_row(ui, rect, (undo, hint, end))
        if ui.canvas.compact:
            ui.button(Rect(rect.x, rect.y, rect.w - 104, 34), end)
            for x, each in ((96, undo), (44, hint)):
                ui.icon_button(Rect(rect.right - x, rect.y, 44, 34), each)
            return rect.below(44)
        ui.button(rect.top(48), end)
        for cell, each in zip(rect.below(62).top(40).columns(2, 10), (undo, hint), strict=True):
            ui.button(cell, each)
        return rect.below(118)

    def _lay_out(self, canvas: Canvas, board: Rect) -> None:
        self.grid, self.bed = square_grid(canvas, board, SIDE)

    def _bed(self, canvas: Canvas, board: Board, rect: Rect) -> None:
        self._lay_out(canvas, rect)
        field.draw_ground(canvas, self.grid, board.field)
        canvas.preload((*looks.SPRITES, *effects.SPRITES), self.grid.rect(0, 0))
