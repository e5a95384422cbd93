"""The window: screens, widgets, animation and a view for each game. It holds no rule."""
