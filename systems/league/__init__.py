"""League: one set of systems for the simulator, the viewer and the arena."""
