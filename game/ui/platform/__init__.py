"""The window, its painter, sound and devices. Nothing else imports arcade or pyglet."""
