"""League in the window: Tactics, the arena, and the viewer of scenario files."""

from game.ui.views.league.arena import ArenaView

VIEW = ArenaView
