"""A view for each game: `game/ui/views/<package>` exports its class as `VIEW`."""
