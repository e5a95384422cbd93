"""The dungeon in the window."""

from game.ui.views.dungeon.view import DungeonView

VIEW = DungeonView
