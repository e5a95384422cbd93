"""Pictures, and a canvas that lists where they go. Nothing here needs a display."""
