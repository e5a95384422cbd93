"""2048 in the window."""

from game.ui.views.twenty48.view import Twenty48View

VIEW = Twenty48View
