"""A game being played, its pause and its end screen."""
