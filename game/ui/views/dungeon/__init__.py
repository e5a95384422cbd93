"""The dungeon in the window."""

from game.ui.views.dungeon.expedition.view import ExpeditionView
from game.ui.views.dungeon.view import DungeonView

DungeonView.other_modes = ExpeditionView
VIEW = DungeonView
