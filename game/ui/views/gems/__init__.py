"""Gems in the window."""

from game.ui.views.gems.view import GemsView

VIEW = GemsView
