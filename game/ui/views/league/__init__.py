"""League in the window: the arena, and the viewer of scenario files."""

from game.ui.views.league.arena import ArenaView

VIEW = ArenaView
