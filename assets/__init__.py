"""Sprites, themes and sound recipes. Nothing here affects a rule."""

from pathlib import Path

FOLDER = Path(__file__).parent
