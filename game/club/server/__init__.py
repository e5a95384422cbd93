"""The club's server. It plays no move itself: verifying and playing are in other processes."""
