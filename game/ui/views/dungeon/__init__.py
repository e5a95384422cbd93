"""The dungeon in the window."""

from game.ui.views.dungeon.expedition.view import ExpeditionView

VIEW = ExpeditionView
