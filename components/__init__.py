"""Data only: the frozen structs that worlds, events and scenes are made of."""
