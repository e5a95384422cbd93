"""Keys, the keymap, the pointer and the gamepad, apart from any window."""
