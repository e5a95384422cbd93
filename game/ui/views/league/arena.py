"""Playing in the arena."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from components.grid import DIRECTIONS
from components.league import CLASSES, PLAYER, Battle, Forecast, Scenario
from components.league_tactics import Briefing
from components.words import joined, tr, tr_count
from game.dailies import date_of
from game.playthrough import Playthrough, Result
from game.start.options import choose_options
from game.storage.scores import Row
from game.storage.seen import SEEN_NOTE
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.input.directions import direction_of
from game.ui.input.drags import Drags
from game.ui.input.events import Key, Pointer
from game.ui.playing.board_frame import (
    Frame,
    draw_action_row,
    draw_figures,
    draw_frame,
    undo_and_hint,
)
from game.ui.playing.exports import export
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import WASD, View
from game.ui.views.league import cards, effects, ground, hud, looks, panels, picker
from game.ui.views.league.battle import BattleView
from game.ui.views.league.figures import figure_rect
from game.ui.views.league.library import library_button
from game.ui.views.league.looks import Cell, battle_of
from game.ui.views.league.marks import draw_closed, draw_omens, draw_steps, is_closed, is_deadly
from game.ui.views.league.tactics.view import TacticsView
from game.ui.views.league.viewer import ScenarioView
from game.ui.widgets.camera import Camera, Zooms
from game.ui.widgets.controls import THUMB, Button, Controls
from levels.league.scenario import write_scenario
from systems.league.forecast import meeting
from systems.league.names import ANGEL_NAMES
from systems.league.outlook import can_move
from systems.league.tactics.words import UNIT_NAMES

_PLAYER_PANEL = 150
_ZOOMS = Zooms((32,), largest_fit=132, readable=0, least_gain=1.2, tappable=32)


class ArenaView(BattleView):
    key_hints = ((WASD, tr("Step")), ("next", tr("Inspect")))

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.camera = Camera(live.scene.width, live.scene.height, _ZOOMS)  # for the narrow layout
        self._drags = Drags(self.camera.pan)
        self._followed: Cell | None = None  # where the player was when the camera last centred

    @classmethod
    def showing(cls, live: LiveGame) -> View:
        """Tactics has a view of its own, and a scenario file is watched, not played."""
        if isinstance(live.scene.detail, Briefing):
            return TacticsView(live)
        return ScenarioView(live) if battle_of(live.scene).field is None else cls(live)

    def draw(self, ui: Controls, area: Rect) -> None:
        canvas, live, scene = ui.canvas, self.live, self.live.animator.scene
        alive = sum(hero.fighter.health > 0 for hero in self.battle.heroes)
        subtitle = joined(
            [
                tr("Arena"),
                tr("{alive} of {heroes} standing", alive=alive, heroes=len(self.battle.heroes)),
            ],
            ", ",
        )
        bed = (scene.board, self.camera.is_cropped), partial(self._bed, canvas)
        frame = draw_frame(ui, area, live, subtitle, bed, beneath=92)
        self._lay_out(canvas, frame.board)
        if frame.has_sides and canvas.narrow:
            self._draw_upright(ui, frame)
        elif frame.has_sides:
            self._draw_panels(ui, frame.left, frame.right)
        with canvas.clipped(self.bed if self._is_cropped else area):
            self._draw_field(canvas)
        self.draw_overlays(ui, area.top(area.h - (THUMB + 12) * canvas.narrow))

    def _draw_field(self, canvas: Canvas) -> None:
        live, scene = self.live, self.live.animator.scene
        if self._is_cropped:
            tiles = partial(ground.draw_tiles, canvas, scene, self.grid, self.bed)
            canvas.layer("league ground", self.grid, tiles)
        draw_closed(canvas, self.grid, scene)
        draw_omens(canvas, self, under_heroes=True)
        self.draw_heroes(canvas)
        draw_omens(canvas, self, under_heroes=False)
        self.draw_landings(canvas, stays=False)
        if self.phase in ("", "end") and scene.status == "playing":
            draw_steps(canvas, self.grid, self.battle, live.hint)
        player = self.figures[PLAYER]
        above = figure_rect(self.grid, player.x, player.y - 0.72)
        canvas.sprite("league-you", above, zoom=max(0.48, 18 / above.w))

    def key(self, key: Key) -> bool:
        if key.command in DIRECTIONS:
            if not (key.is_repeat and self._is_risky(key.command)):
                self.live.play(key.command)
        elif key.command == "act":
            self.live.play("wait")
        elif key.command in ("next", "previous", "flag"):
            self.live.animator.finish()
            self.inspect_next(-1 if key.command == "previous" else 1)
        elif key.command == "export":
            self.export()
        elif key.command in picker.KEYS and self._may_change_class:
            self.change_class(picker.KEYS[key.command])
        else:
            return False
        return True

    def pointer(self, pointer: Pointer) -> None:
        """Step towards a clicked cell, or wait if it is the player's own."""
        super().pointer(pointer)
        is_on_field = self.bed.holds(pointer.x, pointer.y)
        cell = self.grid.cell_at(pointer.x, pointer.y)
        if not self.is_finger(pointer):
            if (pointer.kind, pointer.button) == ("press", "left") and is_on_field:
                self.live.play(self._move_towards(cell))
        elif self._drags.follow(pointer):
            self._tap(cell if is_on_field else None)

    def _tap(self, cell: Cell | None) -> None:
        """Step at once if that is safe. Otherwise show what is there, and step at a second tap."""
        self.live.animator.finish()
        if cell is None or (self.inspected not in (None, cell)):
            self.inspected = None
            return
        move = self._move_towards(cell)
        needs_a_look = self._is_risky(move) or (move != "wait" and any(self.cards_at(cell)))
        if needs_a_look and self.inspected != cell:
            self.inspected = cell
            self.app.notify(tr("Tap there again to go on."))
        else:
            self.live.play(move)

    def _move_towards(self, cell: Cell) -> str:
        player = battle_of(self.live.scene).heroes[PLAYER]
        dx, dy = cell[0] - player.x, cell[1] - player.y
        return "wait" if dx == dy == 0 else direction_of(dx, dy, ties_across=True)

    def played(self, line: str, result: Result) -> None:
        if result.refusal:  # a hint has its own panel
            super().played(line, result)

    def change_class(self, hero: str) -> None:
        """Start the same seed again as another class."""
        start = self.live.run.start
        options = choose_options(start.game, {"hero": hero}, start.options)
        if options == start.options:
            return
        if date_of(start.game, start.world_key):
            self.app.notify(
                tr("Everyone plays the daily as the same class, so that results compare.")
            )
        else:
            run = Playthrough(structs.replace(start, options=options))
            if not (self.live.run.moves or self.live.run.assisted):  # it is still the same attempt
                run.notes = {k: v for k, v in self.live.run.notes.items() if k == SEEN_NOTE}
            self.app.play(run)

    def export(self) -> None:
        run = self.live.run
        export(self.app, f"league-{run.start.seed}.in", write_scenario(run.world.one(Scenario)))

    def inspectable(self) -> Iterator[Cell]:
        battle = self.battle
        yield from ((f.fight.x, f.fight.y) for f in sorted(battle.forecasts, key=hud.danger_first))
        yield from super().inspectable()
        yield from ((omen.angel.x, omen.angel.y) for omen in battle.omens)

    def cards_at(self, cell: Cell) -> Iterator[cards.Card]:
        scene, battle = self.live.animator.scene, self.battle
        if self.phase in ("", "end") and scene.status == "playing":
            for forecast in sorted(self._forecasts_at(battle, cell), key=hud.danger_first)[:2]:
                yield cards.forecast_card(scene, forecast)
        yield from super().cards_at(cell)
        for omen in battle.omens:
            if (omen.angel.x, omen.angel.y) == cell:
                yield cards.angel_card(omen.angel.name, looks.landing(omen))
        if is_closed(battle, cell):
            yield cards.angel_card(
                "TheDoomer",
                tr("{angel} guards closed ground", angel=ANGEL_NAMES["TheDoomer"]),
            )

    def headline(self) -> str:
        return tr("Last hero standing!") if self.live.run.status == "won" else tr("You have fallen")

    def results(self) -> list[tuple[str, str]]:
        battle = battle_of(self.live.scene)
        outlasted = sum(not hero.fighter.health for hero in battle.heroes[PLAYER + 1 :])
        return [
            (tr("Score"), f"{self.live.run.score:,}"),
            (tr("Rounds"), str(battle.round)),
            (tr("Level"), str(battle.heroes[PLAYER].fighter.level)),
            (
                tr("Beaten"),
                tr("{count} of {most}", count=outlasted, most=len(battle.heroes) - 1),
            ),
        ]

    def extra_buttons(self) -> list[Button]:
        exporting = Button(tr("Export scenario"), self.export, "league-export", "export")
        return [exporting, library_button(self.live)]

    @staticmethod
    def mode_of(row: Row) -> str:
        if row.options.get("mode") == "tactics":
            return tr_count(
                "Tactics, {count} battle", "Tactics, {count} battles", row.options["battles"]
            )
        hero, size = UNIT_NAMES[row.options["hero"]], row.options["size"]
        heroes = tr_count("{count} hero", "{count} heroes", row.options["heroes"])
        return joined([hero, heroes, tr("{width} by {height}", width=size, height=size)], ", ")

    @property
    def _is_cropped(self) -> bool:
        return self.app.canvas.narrow and self.camera.is_cropped

    @property
    def _may_change_class(self) -> bool:
        """Whether the class can still be changed, which it can until the first move."""
        return not (self.live.run.history.log or self.live.is_watched)

    def _forecasts_at(self, battle: Battle, cell: Cell) -> list[Forecast]:
        """The fights that a step to this cell could bring, or else one with whoever is in it."""
        if found := [f for f in battle.forecasts if (f.fight.x, f.fight.y) == cell]:
            return found
        player, *rivals = battle.heroes
        ground = self.live.scene.board[cell[1]][cell[0]]
        there = (rival.fighter for rival in rivals if (rival.x, rival.y) == cell)
        return [f for rival in there if (f := meeting(player.fighter, rival, cell, ground))]

    def _is_risky(self, move: str) -> bool:
        """Whether a move needs a second look: before a fight or TheDoomer, or when stunned."""
        battle, step = battle_of(self.live.scene), DIRECTIONS.get(move)
        player = battle.heroes[PLAYER]
        here = player.x, player.y
        return (
            not can_move(player.fighter)
            or is_deadly(battle, (player.x + step.dx, player.y + step.dy) if step else here)
            or any(forecast.move == move for forecast in battle.forecasts)
        )

    def _lay_out(self, canvas: Canvas, board: Rect) -> None:
        self.grid, self.bed = ground.square_grid(canvas, board, self.live.scene.width)
        player = self.battle.heroes[PLAYER]
        if self._followed != (player.x, player.y):
            self._followed = player.x, player.y
            self.camera.centre_on(player.x, player.y)
        self.camera.fit(canvas, board)
        if self._is_cropped:
            self.grid, self.bed = self.camera.grid, self.camera.window

    def _bed(self, canvas: Canvas, board: Rect) -> None:
        self._lay_out(canvas, board)
        if not self._is_cropped:
            ground.draw_tiles(canvas, self.live.scene, self.grid, self.bed)
        canvas.preload(effects.SPRITES, figure_rect(self.grid, 0, 0))

    def _draw_panels(self, ui: Controls, left: Rect, right: Rect) -> None:
        canvas, live, scene = ui.canvas, self.live, self.live.animator.scene
        card = left.top(_PLAYER_PANEL)
        shown = card, self.battle.heroes[PLAYER], self.battle.round, scene.score
        canvas.layer("league player", shown, partial(hud.draw_player, canvas, card, scene))
        if not canvas.compact:
            below = left.below(_PLAYER_PANEL + 16)
            rivals = panels.roster_height(len(self.battle.heroes) - 1)
            self.draw_roster(canvas, below.top(rivals) if rivals < below.h - 150 else below)
        right = right if live.is_watched else self._draw_buttons(ui, right)
        outlook = right.top(min(right.h - 4, 130 if canvas.compact else 204))
        draw = partial(hud.draw_outlook, canvas, outlook, live.scene, live.hint)
        canvas.layer("league outlook", (outlook, live.scene.detail, live.hint), draw)
        if self._may_change_class and not live.occasion:
            chosen = CLASSES[self.battle.heroes[PLAYER].fighter.kind].lower()
            picker.draw_panel(ui, right.below(outlook.h + 14), chosen, self.change_class)
        else:
            self.draw_log(canvas, right.below(outlook.h + 14))

    def _draw_upright(self, ui: Controls, frame: Frame) -> None:
        canvas, live, hero = ui.canvas, self.live, self.battle.heroes[PLAYER].fighter
        figures = (
            (tr("Health"), f"{hero.health:,}"),
            (tr("Level"), str(hero.level)),
            (tr("Round"), str(self.battle.round)),
            (tr("Score"), f"{live.animator.scene.score:,}"),
        )
        draw_figures(canvas, frame.left, figures)
        room = frame.right if live.is_watched else self._draw_buttons(ui, frame.right)
        if self._may_change_class and not (live.occasion or live.hint):
            chosen = CLASSES[hero.kind].lower()
            picker.draw_panel(ui, room.top(92), chosen, self.change_class)
        else:
            hud.draw_outlook(canvas, room.top(min(room.h, 204)), live.scene, live.hint)

    def _zoom(self) -> None:
        self.camera.cycle_zoom()
        self._followed = None

    def _draw_buttons(self, ui: Controls, rect: Rect) -> Rect:
        """Draw the arena's buttons, and return the room below them."""
        wait = partial(ui.send, "act") if self.live.run.status == "playing" else None
        undo, hint = undo_and_hint(ui, self.live)
        buttons = Button(tr("Wait"), wait, "icon-pause", "act"), hint, undo
        if ui.canvas.narrow:
            icon = "icon-minus" if self.camera.is_cropped else "icon-plus"
            can_zoom = self.camera.is_cropped or self.camera.can_zoom(1)
            zoom = [Button(tr("Zoom"), self._zoom, icon)] * can_zoom
            return draw_action_row(ui, rect, [*buttons, *zoom])
        if ui.canvas.compact:
            for cell, each in zip(rect.top(36).columns(3, 8), buttons, strict=True):
                ui.icon_button(cell, each)
            return rect.below(50)
        top, bottom = rect.top(92).rows(2, 12)
        cells = [top, *bottom.columns(2, 10)]
        for cell, each in zip(cells, buttons, strict=True):
            ui.button(cell, each)
        return rect.below(108)
