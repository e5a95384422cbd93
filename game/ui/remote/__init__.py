"""The app in a browser: it runs with no window on a club's server, and sends its frames."""
