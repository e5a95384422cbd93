"""A club: one small server that keeps friends' verified runs, and lets them play in a browser."""
