"""Keys, the keymap, the pointer and the gamepad, apart from any window."""

from components.old_names import keep_old_names

keep_old_names(__name__)
