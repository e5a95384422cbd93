"""A view for each game: `game/ui/views/<package>` exports its class as `VIEW`."""

from components.old_names import keep_old_names

keep_old_names(__name__)
