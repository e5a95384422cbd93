"""Friends' runs: finding them in a pasted chat, and verifying, keeping and ranking them."""
