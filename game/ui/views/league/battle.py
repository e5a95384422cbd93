"""The view that the arena and the viewer share: the map, its sounds, and cards about a cell."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from components.league import (
    Battle,
    Descended,
    Fought,
    Killed,
    Levelled,
    Placed,
    Revived,
    Touched,
)
from components.words import tr
from game.playthrough import Beat
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Grid, Rect
from game.ui.input.events import Pointer
from game.ui.playing.animator import Pace
from game.ui.playing.live_game import LiveGame
from game.ui.playing.view import View
from game.ui.views.league import cards, effects, looks, panels
from game.ui.views.league.figures import Figure, draw_figures, figure_rect, figures_of
from game.ui.views.league.looks import Cell, battle_of
from game.ui.widgets.controls import Controls
from game.ui.widgets.floats import Floats
from game.ui.widgets.panels import TOP_BAR

_MARCH_MS, _FIGHT_MS, _ANGELS_MS = 110, 720, 520
_WITH_NUMBERS = 16  # the cell size from which changes in health rise as numbers
_SOUNDS = ((Killed, "blast"), (Levelled, "chime"), (Revived, "spell"), (Fought, "clash"))


class BattleView(View):
    icon = "hero-knight"

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live)
        self.grid, self.bed = Grid(0, 0, 1, 1), Rect(0, 0, 0, 0)
        self.floats = Floats(self.app)
        self.inspected: Cell | None = None  # the cell chosen by keyboard or by a tap, if any
        self.figures: list[Figure] = []  # as last drawn
        self.haste = 1.0
        self._log_rect, self._log_back = Rect(0, 0, 0, 0), 0

    @property
    def battle(self) -> Battle:
        """The battle at the point that the animation has reached."""
        return battle_of(self.live.animator.scene)

    @property
    def phase(self) -> str:
        """The name of the beat being animated, or "" at rest."""
        return self.live.animator.beat.name if self.live.animator.beat else ""

    def pace(self, beat: Beat) -> Pace:
        landing = _ANGELS_MS * any(isinstance(event, Descended) for event in beat.events)
        length = {"march": _MARCH_MS, "fight": _FIGHT_MS}.get(beat.name, landing)
        return Pace(slide=0, pop=0, at_least=length / self.haste)

    def beat_began(self, beat: Beat) -> None:
        self.inspected, self._log_back = None, 0
        kinds = {type(event) for event in beat.events}
        sound = next((sound for kind, sound in _SOUNDS if kind in kinds), "")
        touches = [event.helped for event in beat.events if isinstance(event, Touched)]
        if sound or touches or beat.name == "march":
            self.app.cue(sound or ("tick" if not touches else "pickup" if any(touches) else "hurt"))
        if self.grid.cell_w >= _WITH_NUMBERS:
            self._float_changes(battle_of(self.live.animator.before), battle_of(beat.scene))

    def jumped(self) -> None:
        self.inspected, self._log_back, self.floats = None, 0, Floats(self.app)

    def pointer(self, pointer: Pointer) -> None:
        if not self.is_finger(pointer):
            self.inspected = None
        if pointer.kind == "scroll" and self._log_rect.holds(pointer.x, pointer.y):
            back = self._log_back + (3 if pointer.scroll > 0 else -3)
            self._log_back = max(0, min(len(self.battle.recap.log) - 1, back))

    def shows(self, cell: Cell) -> bool:
        rect = self.grid.rect(*cell)
        return self.bed.holds(rect.cx, rect.cy)

    def inspect_next(self, by: int) -> None:
        if cells := list(dict.fromkeys(self.inspectable())):
            here = cells.index(self.inspected) if self.inspected in cells else min(0, -by)
            self.inspected = cells[(here + by) % len(cells)]

    def inspectable(self) -> Iterator[Cell]:
        battle = self.battle
        yield from ((fight.x, fight.y) for fight in battle.recap.fights)
        yield from ((hero.x, hero.y) for hero in battle.heroes if hero.fighter.health)

    def cards_at(self, cell: Cell) -> Iterator[cards.Card]:
        scene, battle = self.live.animator.scene, self.battle
        for fight in battle.recap.fights if self.phase in ("", "end") else self._fights():
            if (fight.x, fight.y) == cell:
                yield cards.fight_card(scene, fight)
        here = [hero for hero in battle.heroes if (hero.x, hero.y) == cell]
        for hero in sorted(here, key=lambda hero: not hero.fighter.health)[:4]:
            yield cards.hero_card(scene, hero)

    def draw_heroes(self, canvas: Canvas) -> None:
        animator, is_arena = self.live.animator, self.battle.field is not None
        self.figures = figures_of(animator)
        draw_figures(canvas, self.grid, self.bed, self.figures, is_arena)
        for fight in self._fights() if not animator.reduced else ():
            if self.shows((fight.x, fight.y)):
                effects.draw_fight(canvas, self.grid, fight, animator.progress)
        for fight in self.battle.recap.fights if self.phase in ("", "end") else ():
            if self.shows((fight.x, fight.y)):
                mark = figure_rect(self.grid, fight.x, fight.y - 0.56)
                canvas.sprite("league-swords", mark, zoom=0.38)

    def draw_landings(self, canvas: Canvas, stays: bool) -> None:
        animator = self.live.animator
        if self.phase not in (("", "end") if stays else ("end",)):
            return
        for angel, place in self.placed(self.battle.angels):
            if animator.busy and not animator.reduced:
                effects.draw_descent(canvas, self.grid, angel, place, animator.progress, stays)
            else:
                effects.draw_angel(canvas, self.grid, angel, place)

    def placed(self, angels: Iterable[Placed]) -> Iterator[tuple[Placed, int]]:
        """Each angel on screen, with the `place` in its cell that `effects.draw_angel` takes."""
        taken = Counter({(h.x, h.y): 1 for h in self.battle.heroes if h.fighter.health})
        for angel in angels:
            if self.shows(cell := (angel.x, angel.y)):
                yield angel, taken[cell]
                taken[cell] += 1

    def draw_roster(self, canvas: Canvas, rect: Rect) -> None:
        draw = partial(panels.draw_roster, canvas, rect, self.battle)
        canvas.layer("league roster", (rect, self.battle.heroes), draw)

    def draw_log(self, canvas: Canvas, rect: Rect) -> None:
        self._log_rect, shown = rect, (rect, self.battle.recap.log, self._log_back)
        if rect.h >= 64:
            draw = partial(panels.draw_log, canvas, rect, self.battle, self._log_back)
            canvas.layer("league log", shown, draw)

    def draw_overlays(self, ui: Controls, area: Rect) -> None:
        """Draw the rising numbers, and the cards about the cell that is pointed at."""
        canvas = ui.canvas
        self.floats.draw(canvas, self.grid, 16 if self.grid.cell_w < 80 else 22)
        cell = self.inspected or (None if canvas.narrow else self.pointed_at(*ui.pointer))
        if cell and (found := list(self.cards_at(cell))):
            rect = figure_rect(self.grid, *cell)
            if self.shows(cell):
                canvas.sprite("cursor", rect, zoom=1.1)
            if canvas.narrow:  # over or under the cell, which a second tap must reach
                over, under = area.top(rect.y - 2), area.below(rect.bottom + 2)
                height = sum(map(cards.height_of, found))
                room = under if under.h > over.h else over.foot(min(over.h, height))
                return cards.draw_cards(canvas, room.inset((area.w - cards.WIDTH) / 2, 0), found)
            x = area.right - cards.WIDTH - 8
            x = area.x + 8 if rect.right > x else x
            cards.draw_cards(
                canvas, Rect(x, TOP_BAR + 10, cards.WIDTH, area.h - TOP_BAR - 14), found
            )

    def pointed_at(self, x: float, y: float) -> Cell | None:
        """The cell under the pointer, or that of a figure which spills over it on a large map."""
        if not self.bed.holds(x, y):
            return None
        cell = self.grid.cell_at(x, y)
        if figure_rect(self.grid, *cell).w <= self.grid.cell_w:
            return cell
        near = (c for c in self.inspectable() if figure_rect(self.grid, *c).holds(x, y))
        return next(near, cell)

    def _fights(self) -> list[Fought]:
        beat = self.live.animator.beat
        return [event for event in beat.events if isinstance(event, Fought)] if beat else []

    def _float_changes(self, before: Battle, after: Battle) -> None:
        """Start a rising label over each hero whose level or health has changed."""
        changes: dict[Cell, list[tuple[str, str]]] = {}
        for old, new in zip(before.heroes, after.heroes, strict=True):
            found, gained = (
                changes.setdefault((new.x, new.y), []),
                new.fighter.health - old.fighter.health,
            )
            if new.fighter.level > old.fighter.level:
                found.append((tr("Lv {level}", level=new.fighter.level), "gold"))
            elif gained:
                found.append((looks.signed(gained), "leaf" if gained > 0 else "#FF8593"))
        apart = max(0.9, 50 / self.grid.cell_w)
        for (x, y), found in changes.items():
            for index, (text, colour) in enumerate(found[:2] if self.shows((x, y)) else ()):
                self.floats.add(text, x + apart * (index - 0.5) * (len(found) > 1), y - 0.4, colour)
