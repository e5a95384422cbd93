"""What can be done with one run: watch it, share it, name it or race it."""
