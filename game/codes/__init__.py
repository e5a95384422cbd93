"""The formats of every code that players share: worlds, boards, runs, cups and their results."""
