"""League Tactics in the world: orders, the campaign, words, hints and ratings."""
