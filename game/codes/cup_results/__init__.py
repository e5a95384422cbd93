"""A cup's five runs, packed into one code that fits a chat message."""
