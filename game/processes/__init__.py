"""Worker processes, and what happens when the program crashes or is told to end."""
