"""Memory in the window."""

from game.ui.views.memory.view import MemoryView

VIEW = MemoryView
