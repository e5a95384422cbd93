"""The files that a game played in sentences keeps on request: named saves and transcripts."""
