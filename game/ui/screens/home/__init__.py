"""The menu, the dailies, and opening what a player pastes or drops."""
