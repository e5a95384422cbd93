"""A group chat as the server: the runs in it are verified, kept, and ranked."""
