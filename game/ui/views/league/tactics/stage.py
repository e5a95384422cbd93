"""Draws the whole field: at rest with a preview, or part of the way through a beat."""

from components.league_tactics import SIDE, Landed, Order, Struck
from components.words import tr
from game.ui.drawing import easing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import TITLE
from game.ui.drawing.geometry import Grid, Rect
from game.ui.playing.animator import Animator
from game.ui.views.league.tactics import field, strikes, units
from game.ui.views.league.tactics.hand import Hand
from game.ui.views.league.tactics.looks import AIM, STEP, board_in, briefing_of, cell_rect
from levels.league.tactics.abilities import abilities_with
from levels.league.tactics.model.board import Board
from levels.league.tactics.model.heroes import in_range
from systems.league.tactics.preview import coming_attacks, forecast


def draw_resting(canvas: Canvas, grid: Grid, board: Board, shown: Board, hand: Hand) -> None:
    """Draw the field between moves. `shown` is the board after the order being pointed at."""
    is_on = shown.outcome == "playing"
    attacks = coming_attacks(shown) if is_on else []
    _draw_options(canvas, grid, board, hand)
    field.draw_dangers(canvas, grid, attacks)
    field.draw_marks(canvas, grid, shown)
    units.draw_at_rest(canvas, grid, board, shown, forecast(shown), hand.hero)
    if is_on:
        field.draw_omens(canvas, grid, shown)
        field.draw_intents(canvas, grid, shown, attacks)
    for cell in hand.options(board) if hand.ability else ():
        canvas.box(cell_rect(grid, cell).inset(1), None, 8, AIM, border_width=3)


def draw_beat(canvas: Canvas, grid: Grid, animator: Animator) -> None:
    now, t, beat = board_in(animator.scene), animator.progress, animator.beat
    before = now if briefing_of(animator.before).offer else board_in(animator.before)
    events = beat.events if beat and not animator.reduced else ()
    strike = next((event for event in events if isinstance(event, Struck)), None)
    landing = next((event for event in events if isinstance(event, Landed)), None)
    lands_at = strikes.LANDS_AT * bool(strike or landing)
    phase = t / lands_at - 1 if t < lands_at else easing.share(t - lands_at, 0.7 * (1 - lands_at))
    ground = before if phase < 0 else now
    if beat and beat.name == "ability":
        field.draw_dangers(canvas, grid, coming_attacks(ground))
    elif strike:
        field.draw_dangers(canvas, grid, [strike])
    field.draw_marks(canvas, grid, ground)
    phase = 1 if animator.reduced else phase
    units.draw_moving(canvas, grid, before, now, phase, strike.unit if strike else None)
    if beat and beat.name not in ("angel", "objective", "victory"):
        field.draw_omens(canvas, grid, now)
    if strike:
        strikes.draw_strike(canvas, grid, before, strike, t)
    if landing:
        strikes.draw_landing(canvas, grid, landing, t)
    if beat and beat.name == "victory":
        side = grid.cell_w * SIDE
        banner = Rect.around(grid.x + side / 2, grid.y + side / 2, side, 72)
        canvas.fill(banner, "ink", 0.85 * min(1, 6 * t))
        canvas.text(
            tr("Battle won"), banner.cx, banner.cy, TITLE, "gold", "centre", alpha=min(1, 6 * t)
        )


def draw_hinted(canvas: Canvas, grid: Grid, order: Order) -> None:
    if order.verb in ("move", "use"):
        canvas.box(cell_rect(grid, order.cell).inset(-2), None, 10, "ink", border_width=6)
        canvas.box(cell_rect(grid, order.cell).inset(-1), None, 9, "leaf", border_width=4)


def _draw_options(canvas: Canvas, grid: Grid, board: Board, hand: Hand) -> None:
    """Mark the cells that the selected hero can walk to, or that its ability reaches."""
    if not (hero := hand.unit(board)):
        return
    if hand.ability:
        for cell, _ in in_range(
            board, hero, hero.cell, abilities_with(board.upgrades)[hand.ability]
        ):
            canvas.box(cell_rect(grid, cell).inset(4), AIM, 7, "ink", alpha=0.45)
        return
    for cell in hand.options(board):
        rect = cell_rect(grid, cell)
        canvas.box(rect.inset(4), "white", 7, alpha=0.16)
        canvas.box(rect.inset(3), None, 8, "ink", border_width=5, alpha=0.6)
        canvas.box(rect.inset(4), None, 7, STEP, border_width=3)
        if board.is_at_home(hero, cell):
            canvas.sprite("icon-home", Rect(rect.x + 8, rect.bottom - 22, 14, 14), "white")
