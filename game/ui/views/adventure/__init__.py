"""The adventure in the window."""

from game.ui.views.adventure.view import AdventureView

VIEW = AdventureView
