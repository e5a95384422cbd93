"""What the window adds for an expedition or a dash."""
