"""The hints of an expedition. They are free to change, and no generator uses them."""
