"""A member's side of a club: joining it, sending results, and taking in friends' runs."""
