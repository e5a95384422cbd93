"""What every layer shares: the frozen structs of worlds, events and scenes, and the faults."""
