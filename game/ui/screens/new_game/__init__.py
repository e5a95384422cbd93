"""Starting a game: choosing its options, or one of its saves."""
