"""League: scenario files, and the maps and schedules of the arena."""
