"""The one reader of board files. A game gives `reader.read_grid` its `Tokens`, and gets rows."""
