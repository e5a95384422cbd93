"""Lessons: a few asked-for moves on a small fixed board, written in `assets/lessons/`."""
